;; args: A B '(C)'
;; result: A
;; warning: argument
;; code: (3 (1 (0 . 0) 5) 4 21)
(LAMBDA (X) X)
