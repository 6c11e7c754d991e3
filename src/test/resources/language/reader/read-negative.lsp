;; args: -5
;; result: -13
(LAMBDA (N) (ADD N (QUOTE -8)))
