;; args: 4
;; result: (10 8 19)
;; code: (3 (6 2 NIL 1 (1 . 0) 2 2 17 13 3 (1 (0 . 0) 1 (1 . 0) 1 (1 . 2) 15 15 5) 13 2 10 13 3
;; code: (2 NIL 2 NIL 2 1 13 1 (0 . 1) 4 13 1 (0 . 2) 13 1 (0 . 0) 13 5) 7 5) 4 21)
(LAMBDA (X)
  (LETREC (CONS A (CONS B (CONS (G (QUOTE 1)) (QUOTE NIL))))
    (A QUOTE 10)
    (G LAMBDA (N) (ADD N (ADD A B)))
    (B MUL X (QUOTE 2))))
