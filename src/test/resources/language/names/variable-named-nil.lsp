;; args: A 5
;; result: (5 NIL (A . 5))
;; code: (3 (2 NIL 1 (0 . 1) 1 (0 . 0) 13 13 2 NIL 13 1 (0 . 1) 13 5) 4 21)
(LAMBDA (X NIL) (CONS NIL (CONS (QUOTE NIL) (CONS (CONS X NIL) (QUOTE NIL)))))
