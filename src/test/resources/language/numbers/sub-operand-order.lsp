;; args: 10 3
;; result: (7 -7)
;; code: (3 (2 NIL 1 (0 . 1) 1 (0 . 0) 16 13 1 (0 . 0) 1 (0 . 1) 16 13 5) 4 21)
(LAMBDA (A B) (CONS (SUB A B) (CONS (SUB B A) (QUOTE NIL))))
