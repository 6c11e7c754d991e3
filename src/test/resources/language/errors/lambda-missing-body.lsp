;; args: 1
;; error: LAMBDA
(LAMBDA (N))
