;; args: SECOND
;; result: SECOND
;; code: (2 2 2 1 20 8 (3 (2 FIRST 5) 9) (3 (1 (0 . 0) 5) 9) 4 21)
(IF (LEQ (QUOTE 2) (QUOTE 1)) (LAMBDA (X) (QUOTE FIRST)) (LAMBDA (X) X))
