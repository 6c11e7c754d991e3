;; args: '(A B)' '(C D)'
;; result: (A D)
;; code: (3 (1 (0 . 1) 11 1 (0 . 0) 10 13 5) 4 21)
(LAMBDA (CAR CDR) (CONS (CAR CAR) (CDR CDR)))
