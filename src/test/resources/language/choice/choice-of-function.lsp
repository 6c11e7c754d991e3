;; args: 7 49
;; result: (SQUARE . 49)
(LAMBDA (X Y)
  (LET (IF (EQ (CDR R) Y) R (NONE))
    (R (OR (LAMBDA (N) (CONS (QUOTE DOUBLE) (ADD N N)))
           (OR (LAMBDA (N) (CONS (QUOTE SQUARE) (MUL N N)))
               (LAMBDA (N) (CONS (QUOTE SAME) N))))
       X)))
