;; args: 1
;; error: :1:31 ')'
(LAMBDA (N) (ADD N (QUOTE 1))))
