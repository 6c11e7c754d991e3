;; args: '(A B . C)'
;; result: (A B . C)
;; code: (3 (1 (0 . 0) 5) 4 21)
(LAMBDA (X) X)
