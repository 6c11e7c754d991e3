;; args: 1
;; error: LET
(LAMBDA (N) (LET ((X N)) X))
