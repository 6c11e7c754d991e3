;; result: MINE
(LET (>> 8 1) (>> LAMBDA (A B) 'MINE))
