;; args: 5
;; error: MUL
(LAMBDA (N) (ADD (MUL N N N) N))
