;; args: 10
;; result: -2
;; code: (3 (6 2 NIL 2 NIL 2 4 13 3 (3 (1 (0 . 0) 2 0 20 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 0) 1 (1 .
;; code: 0) 16 13 1 (2 . 0) 4 9) 5) 5) 4 13 3 (2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 5) 7 5) 4 21)
(LAMBDA (X)
  (LETREC (G X)
    (G LET (LAMBDA (N) (IF (LEQ N (QUOTE 0)) N (G (SUB N STEP)))) (STEP QUOTE 4))))
