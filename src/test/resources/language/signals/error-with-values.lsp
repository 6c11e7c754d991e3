;; error: 'CANNOT-UNIFY (A B)' 'in CHECK'
;; never: 'needs a number'
(LETREC (CHECK '(A B)) (CHECK LAMBDA (X) (IF (ATOM X) X (ERROR 'CANNOT-UNIFY X))))
