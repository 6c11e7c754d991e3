;; args: 4321
;; error: 4321 function
(LAMBDA (N) (N N))
