;; args: 5
;; result: 105
;; code: (2 NIL 2 100 13 3 (3 (1 (0 . 0) 1 (1 . 0) 15 5) 5) 4 4 21)
(LET (LAMBDA (X) (ADD X K)) (K QUOTE 100))
