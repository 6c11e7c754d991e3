;; args: 5
;; result: 10
;; code: (3 (2 NIL 3 (1 (0 . 0) 1 (0 . 1) 17 5) 13 3 (1 (1 . 0) 1 (1 . 0) 15 5) 4 5) 4 21)
(LAMBDA (X) (LET (ADD X X) (ADD LAMBDA (A B) (MUL A B))))
