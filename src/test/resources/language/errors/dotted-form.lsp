;; args: 1
;; error: ADD
(LAMBDA (N) (ADD N . N))
