;; args: 1
;; result: 1
;; warning: 8
(LAMBDA (N) ((LAMBDA (8) N) N))
