;; args: 4
;; error: REM zero
(LAMBDA (N) (REM N (SUB N N)))
