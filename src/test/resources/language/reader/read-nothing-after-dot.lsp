;; args: 1
;; error: dot
(LAMBDA (X) (QUOTE (A . )))
