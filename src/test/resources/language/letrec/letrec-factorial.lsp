;; args: 12
;; result: 479001600
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 1 9) (1 (0 . 0) 2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4
;; code: 17 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC FACT
  (FACT LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE 1) (MUL N (FACT (SUB N (QUOTE 1)))))))
