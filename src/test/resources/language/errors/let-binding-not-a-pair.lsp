;; args: 1
;; error: LET
(LAMBDA (N) (LET N 88))
