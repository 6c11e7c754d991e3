;; args: 1
;; error: ADD
(LETREC (LAMBDA (N) (ADD N SELF)) (SELF LAMBDA (X) (SELF X)))
