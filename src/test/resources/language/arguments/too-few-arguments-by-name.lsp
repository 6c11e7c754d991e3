;; args: 1
;; error: PLUS argument
(LETREC (LAMBDA (N) (PLUS N)) (PLUS LAMBDA (A B) (ADD A B)))
