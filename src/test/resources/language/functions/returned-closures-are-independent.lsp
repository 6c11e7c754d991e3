;; args: 5
;; result: (6 105 6)
;; code: (2 NIL 3 (3 (1 (0 . 0) 1 (1 . 0) 15 5) 5) 13 3 (3 (2 NIL 2 NIL 2 100 13 1 (1 . 0) 4 13 2
;; code: NIL 2 1 13 1 (1 . 0) 4 13 3 (2 NIL 2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 13 2 NIL 1 (1 . 0) 13
;; code: 1 (0 . 1) 4 13 2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 13 5) 4 5) 5) 4 4 21)
(LET
  (LAMBDA (X)
    (LET (CONS (A X) (CONS (B X) (CONS (A X) (QUOTE NIL))))
      (A ADDER (QUOTE 1))
      (B ADDER (QUOTE 100))))
  (ADDER LAMBDA (K) (LAMBDA (N) (ADD N K))))
