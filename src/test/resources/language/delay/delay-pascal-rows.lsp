;; args: 5
;; result: ((1) (1 1) (1 2 1) (1 3 3 1) (1 4 6 4 1))
;; heavy
(LETREC (LAMBDA (N) (TAKE N (ITER (LAMBDA (R) (NEXT (QUOTE 0) R)) (QUOTE (1)))))
  (ITER LAMBDA (G X) (CONS X (DELAY (ITER G (G X)))))
  (NEXT LAMBDA (P R)
    (IF (EQ R (QUOTE NIL))
        (CONS P (QUOTE NIL))
        (CONS (ADD P (CAR R)) (NEXT (CAR R) (CDR R)))))
  (TAKE LAMBDA (N S)
    (IF (EQ N (QUOTE 0))
        (QUOTE NIL)
        (CONS (CAR S) (TAKE (SUB N (QUOTE 1)) (FORCE (CDR S)))))))
