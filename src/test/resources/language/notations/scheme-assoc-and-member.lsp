;; flags: --notation scheme
;; result: ((b 2) #f (2 3) #f)
(list (assoc 'b '((a 1) (b 2))) (assoc 'z '((a 1))) (member 2 '(1 2 3)) (member 9 '(1)))
