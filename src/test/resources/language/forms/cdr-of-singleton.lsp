;; args: '(A)'
;; result: NIL
;; code: (3 (1 (0 . 0) 11 5) 4 21)
(LAMBDA (X) (CDR X))
