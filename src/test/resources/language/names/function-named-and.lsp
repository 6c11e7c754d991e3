;; args: 12 10
;; result: 8
;; code: (3 (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 0 9) (1 (0 . 0) 2 2 19 1 (0 . 1) 2 2 19 17 2 2 2
;; code: NIL 1 (0 . 1) 2 2 18 13 1 (0 . 0) 2 2 18 13 1 (1 . 0) 4 17 15 9) 5) 13 3 (2 NIL 1 (1 .
;; code: 1) 13 1 (1 . 0) 13 1 (0 . 0) 4 5) 7 5) 4 21)
(LAMBDA (X Y)
  (LETREC (AND X Y)
    (AND LAMBDA (A B)
      (IF (EQ A (QUOTE 0))
        (QUOTE 0)
        (ADD (MUL (REM A (QUOTE 2)) (REM B (QUOTE 2)))
          (MUL (QUOTE 2) (AND (DIV A (QUOTE 2)) (DIV B (QUOTE 2)))))))))
