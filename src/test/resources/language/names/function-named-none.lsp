;; args: A
;; result: (EMPTY . A)
;; code: (3 (2 NIL 3 (2 EMPTY 5) 13 3 (1 (1 . 0) 2 NIL 1 (0 . 0) 4 13 5) 4 5) 4 21)
(LAMBDA (X) (LET (CONS (NONE) X) (NONE LAMBDA NIL (QUOTE EMPTY))))
