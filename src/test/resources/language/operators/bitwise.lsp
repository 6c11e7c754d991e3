;; args: -12 10
;; result: (0 -2 -2)
(LAMBDA (A B) (LIST (BITAND A B) (BITOR A B) (BITXOR A B)))
