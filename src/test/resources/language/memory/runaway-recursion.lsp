;; flags: --cells 5000
;; args: 1
;; error: SPIRAL
(LETREC SPIRAL (SPIRAL LAMBDA (N) (ADD N (SPIRAL N))))
