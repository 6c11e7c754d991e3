;; result: (NIL F)
;; heavy
(LETREC (LIST (CAR A) (ATOM ((CDR A))))
 (A LET (LET (CONS (LETREC (L 200) (L LAMBDA (N) (IF (EQ N 0) (G) (L (IF (G) 0 (SUB N 1)))))) G) (G CONS '(1 (1 . 0) 5) (CONS E NIL))) (E CDR (CDR (LET (LAMBDA () 0) (Z . 0))))))
