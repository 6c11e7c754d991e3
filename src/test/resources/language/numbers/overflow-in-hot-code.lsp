;; args: 300000
;; result: 2025013500022500000000
;; heavy
(LETREC (LAMBDA (N) (SUM N 0))
  (SUM LAMBDA (N S) (IF (EQ N 0) S (SUM (SUB N 1) (ADD S (MUL N (MUL N N)))))))
