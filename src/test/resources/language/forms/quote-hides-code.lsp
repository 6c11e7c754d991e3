;; args: 0
;; result: (LET (CAR Y) (Y DIV X Z))
;; code: (3 (2 (LET (CAR Y) (Y DIV X Z)) 5) 4 21)
(LAMBDA (X) (QUOTE (LET (CAR Y) (Y DIV X Z))))
