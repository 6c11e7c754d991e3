;; flags: --notation scheme
;; result: ((B 2) #F (2 3) #F)
(list (assoc 'b '((a 1) (b 2))) (assoc 'z '((a 1))) (member 2 '(1 2 3)) (member 9 '(1)))
