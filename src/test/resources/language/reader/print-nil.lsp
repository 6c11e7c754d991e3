;; args: 0
;; result: NIL
(LAMBDA (N) (QUOTE NIL))
