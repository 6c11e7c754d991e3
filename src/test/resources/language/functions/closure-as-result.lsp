;; args: A
;; result: ((1 (1 . 0) 5) (A))
;; code: (3 (3 (1 (1 . 0) 5) 5) 4 21)
(LAMBDA (X) (LAMBDA (Y) X))
