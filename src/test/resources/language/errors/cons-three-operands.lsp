;; args: 1
;; error: CONS
(LAMBDA (N) (CONS N N N))
