;; args: 5
;; result: (5 5)
(LAMBDA (N) (LET (LIST ((FORCE G)) ((FORCE G))) (G DELAY (LAMBDA () N))))
