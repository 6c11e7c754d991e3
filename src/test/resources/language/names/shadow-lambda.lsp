;; args: 4
;; result: (25 . 4)
;; code: (3 (1 (0 . 0) 2 NIL 1 (0 . 0) 2 1 15 13 3 (1 (0 . 0) 1 (0 . 0) 17 5) 4 13 5) 4 21)
(LAMBDA (X) (CONS ((LAMBDA (X) (MUL X X)) (ADD X (QUOTE 1))) X))
