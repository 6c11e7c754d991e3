;; args: A
;; result: ((A . A) (A . A))
(LAMBDA (X) (LET (CONS (FORCE P) (CONS (FORCE P) (QUOTE NIL))) (P DELAY (CONS X X))))
