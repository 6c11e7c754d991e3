;; args: 5
;; result: (25 10)
;; code: (3 (2 NIL 3 (1 (0 . 0) 1 (0 . 1) 17 5) 13 3 (2 NIL 2 NIL 1 (0 . 0) 13 3 (2 NIL 2 2 13 1
;; code: (2 . 0) 13 1 (0 . 0) 4 5) 4 13 2 NIL 1 (1 . 0) 13 1 (1 . 0) 13 2 T 8 (1 (0 . 0) 9) (1 (0
;; code: . 0) 9) 4 13 5) 4 5) 4 21)
(LAMBDA (X)
  (LET (CONS ((IF (QUOTE T) ADD ADD) X X)
             (CONS (LET (G X (QUOTE 2)) (G . ADD)) (QUOTE NIL)))
    (ADD LAMBDA (A B) (MUL A B))))
