;; args: 1
;; result: 1
;; warning: SAME argument
(LETREC (LAMBDA (N) (SAME N N)) (SAME LAMBDA (A) A))
