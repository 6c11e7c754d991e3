;; args: 0
;; result: SAFE
(LAMBDA (X) (CAR (CONS (QUOTE SAFE) (DELAY (DIV (QUOTE 1) X)))))
