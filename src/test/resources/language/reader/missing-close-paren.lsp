;; args: 1
;; error: unclosed
(LAMBDA (N) (ADD N (QUOTE 1))
