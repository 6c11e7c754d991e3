;; args: 11
;; result: 131072
;; heavy
(LETREC CHURN
  (CHURN LAMBDA (N)
    (IF (EQ N (QUOTE 0))
        (SUM (TREE (QUOTE 6)))
        (ADD (CHURN (SUB N (QUOTE 1))) (CHURN (SUB N (QUOTE 1))))))
  (TREE LAMBDA (N)
    (IF (EQ N (QUOTE 0))
        (QUOTE 1)
        (CONS (TREE (SUB N (QUOTE 1))) (TREE (SUB N (QUOTE 1))))))
  (SUM LAMBDA (X) (IF (ATOM X) X (ADD (SUM (CAR X)) (SUM (CDR X))))))
