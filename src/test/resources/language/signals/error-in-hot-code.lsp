;; error: 'TOO-FAR 500000'
;; heavy
(LETREC (GO 0) (GO LAMBDA (N) (IF (EQ N 500000) (ERROR 'TOO-FAR N) (GO (ADD N 1)))))
