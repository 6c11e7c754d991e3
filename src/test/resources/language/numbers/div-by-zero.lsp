;; args: 4
;; error: DIV zero
(LAMBDA (N) (DIV N (SUB N N)))
