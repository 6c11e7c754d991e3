;; args: 17 5
;; result: (3 0)
;; code: (3 (2 NIL 1 (0 . 1) 1 (0 . 0) 18 13 1 (0 . 0) 1 (0 . 1) 18 13 5) 4 21)
(LAMBDA (A B) (CONS (DIV A B) (CONS (DIV B A) (QUOTE NIL))))
