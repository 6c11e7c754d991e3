;; args: APPLE
;; error: APPLE
(LAMBDA (X) (ADD X (QUOTE 1)))
