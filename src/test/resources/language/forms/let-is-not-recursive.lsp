;; args: 10
;; result: 22
;; code: (3 (2 NIL 3 (1 (0 . 0) 2 1 15 5) 13 3 (2 NIL 3 (2 2 2 NIL 1 (0 . 0) 13 1 (1 . 0) 4 17 5)
;; code: 13 3 (2 NIL 1 (2 . 0) 13 1 (0 . 0) 4 5) 4 5) 4 5) 4 21)
(LAMBDA (N)
  (LET (LET (G N) (G LAMBDA (X) (MUL (QUOTE 2) (G X))))
    (G LAMBDA (X) (ADD X (QUOTE 1)))))
