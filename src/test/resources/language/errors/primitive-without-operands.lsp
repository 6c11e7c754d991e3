;; args: 1
;; error: MUL
(LAMBDA (N) (MUL))
