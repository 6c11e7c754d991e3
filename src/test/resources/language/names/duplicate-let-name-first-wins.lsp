;; args: 0
;; result: 1
;; warning: A
;; code: (3 (2 NIL 2 2 13 2 1 13 3 (1 (0 . 0) 5) 4 5) 4 21)
(LAMBDA (X) (LET A (A QUOTE 1) (A QUOTE 2)))
