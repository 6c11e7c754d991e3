;; args: A
;; result: (A . A)
;; code: (3 (6 2 NIL 3 (1 (1 . 0) 1 (1 . 0) 13 5) 7 5) 4 21)
(LAMBDA (X) (LETREC (CONS X X)))
