;; args: 5
;; result: (6 4)
;; code: (3 (2 NIL 6 2 NIL 3 (1 (0 . 0) 2 1 16 5) 13 3 (2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 5) 7 13 6
;; code: 2 NIL 3 (1 (0 . 0) 2 1 15 5) 13 3 (2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 5) 7 13 5) 4 21)
(LAMBDA (X)
  (CONS (LETREC (A X) (A LAMBDA (N) (ADD N (QUOTE 1))))
    (CONS (LETREC (B X) (B LAMBDA (N) (SUB N (QUOTE 1)))) (QUOTE NIL))))
