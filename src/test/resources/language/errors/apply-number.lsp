;; args: 4217
;; error: 4217
(LAMBDA (X) (X (QUOTE 1)))
