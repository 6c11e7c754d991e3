;; args: 1
;; result: ((1 . 1) NIL . 1)
(LAMBDA (N) (CONS (CONS N N) (CONS (QUOTE NIL) N)))
