;; args: A
;; result: (A . A)
;; code: (3 (2 NIL 3 (1 (1 . 0) 5) 13 3 (2 NIL 1 (0 . 0) 4 2 NIL 1 (0 . 0) 4 13 5) 4 5) 4 21)
(LAMBDA (X) (LET (CONS (G) (G)) (G LAMBDA NIL X)))
