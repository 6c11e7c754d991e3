;; args: 9
;; result: 99
;; code: (3 (1 (0 . 0) 2 5 20 8 (2 F 9) (2 T 9) 8 (2 100 9) (2 200 9) 1 (0 . 0) 2 9 14 8 (2 1 9)
;; code: (2 2 9) 16 5) 4 21)
(LAMBDA (X)
  (SUB (IF (IF (LEQ X (QUOTE 5)) (QUOTE F) (QUOTE T)) (QUOTE 100) (QUOTE 200))
    (IF (EQ X (QUOTE 9)) (QUOTE 1) (QUOTE 2))))
