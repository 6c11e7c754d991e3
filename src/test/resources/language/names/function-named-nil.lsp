;; args: 3
;; result: (3 2 1)
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 NIL 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4 1 (0 .
;; code: 0) 13 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC NIL
  (NIL LAMBDA (N)
    (IF (EQ N (QUOTE 0)) (QUOTE NIL) (CONS N (NIL (SUB N (QUOTE 1)))))))
