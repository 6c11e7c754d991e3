;; args: A
;; result: (A . A)
;; code: (3 (2 NIL 3 (1 (1 . 0) 1 (1 . 0) 13 5) 4 5) 4 21)
(LAMBDA (X) (LET (CONS X X)))
