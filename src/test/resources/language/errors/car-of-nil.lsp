;; args: '(A)'
;; error: CAR NIL
(LAMBDA (L) (CAR (CDR L)))
