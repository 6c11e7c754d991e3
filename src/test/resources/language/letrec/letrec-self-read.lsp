;; args: 1
;; error: ONES
(LAMBDA (N) (LETREC ONES (ONES CONS N ONES)))
