;; flags: --notation scheme
;; result: (#t #f 2 3 #f 4 #f)
(list (and) (or) (and 1 2) (or #f 3) (and #f (car '())) (or 4 (car '())) (not 5))
