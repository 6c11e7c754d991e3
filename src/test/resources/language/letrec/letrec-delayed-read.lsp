;; args: 7
;; result: 42
(LAMBDA (N) (LETREC (GET) (GET LAMBDA NIL (MUL BASE N)) (BASE QUOTE 6)))
