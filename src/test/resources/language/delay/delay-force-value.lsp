;; args: 41
;; result: 42
(LAMBDA (X) (FORCE (DELAY (ADD X (QUOTE 1)))))
