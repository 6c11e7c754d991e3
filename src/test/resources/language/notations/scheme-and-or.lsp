;; flags: --notation scheme
;; result: (#T #F 2 3 #F 4 #F)
(list (and) (or) (and 1 2) (or #f 3) (and #f (car '())) (or 4 (car '())) (not 5))
