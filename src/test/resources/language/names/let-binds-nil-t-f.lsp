;; args: 0
;; result: (1 2 3)
;; code: (3 (2 NIL 2 3 13 2 2 13 2 1 13 3 (2 NIL 1 (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 13 5) 4 5) 4
;; code: 21)
(LAMBDA (X)
  (LET (CONS NIL (CONS T (CONS F (QUOTE NIL)))) (NIL QUOTE 1) (T QUOTE 2) (F QUOTE 3)))
