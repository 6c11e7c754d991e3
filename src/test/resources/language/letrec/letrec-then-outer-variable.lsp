;; args: 100
;; result: 109
;; code: (3 (6 2 NIL 3 (1 (0 . 0) 1 (0 . 0) 17 5) 13 3 (2 NIL 2 3 13 1 (0 . 0) 4 5) 7 1 (0 . 0)
;; code: 15 5) 4 21)
(LAMBDA (X) (ADD (LETREC (G (QUOTE 3)) (G LAMBDA (N) (MUL N N))) X))
