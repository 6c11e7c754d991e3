;; args: STATIC
;; result: STATIC
;; code: (3 (2 NIL 3 (1 (1 . 0) 5) 13 3 (2 NIL 2 DYNAMIC 13 3 (2 NIL 2 0 13 1 (1 . 0) 4 5) 4 5) 4
;; code: 5) 4 21)
(LAMBDA (X) (LET (LET (G (QUOTE 0)) (X QUOTE DYNAMIC)) (G LAMBDA (Y) X)))
