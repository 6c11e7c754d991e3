;; args: '(A . .)'
;; error: dot
(LAMBDA (X) X)
