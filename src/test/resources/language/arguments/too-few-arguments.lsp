;; args: 1
;; error: argument
(LAMBDA (N) ((LAMBDA (X Y) (CONS X Y)) N))
