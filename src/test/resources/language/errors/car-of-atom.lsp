;; args: APPLE
;; error: CAR
(LAMBDA (X) (CAR X))
