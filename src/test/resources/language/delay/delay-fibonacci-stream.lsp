;; args: 12
;; result: (0 1 1 2 3 5 8 13 21 34 55 89)
;; heavy
(LETREC (LAMBDA (N) (TAKE N FIBS))
  (FIBS CONS (QUOTE 0)
             (DELAY (CONS (QUOTE 1) (DELAY (ZIP FIBS (FORCE (CDR FIBS)))))))
  (ZIP LAMBDA (A B)
    (CONS (ADD (CAR A) (CAR B)) (DELAY (ZIP (FORCE (CDR A)) (FORCE (CDR B))))))
  (TAKE LAMBDA (N S)
    (IF (EQ N (QUOTE 0))
        (QUOTE NIL)
        (CONS (CAR S) (TAKE (SUB N (QUOTE 1)) (FORCE (CDR S)))))))
