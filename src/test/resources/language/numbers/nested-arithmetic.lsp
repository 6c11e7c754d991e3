;; args: 12 7 5
;; result: 18
;; code: (3 (1 (0 . 0) 1 (0 . 1) 17 1 (0 . 2) 2 1 16 18 1 (0 . 0) 1 (0 . 2) 15 1 (0 . 1) 19 16 5)
;; code: 4 21)
(LAMBDA (A B C) (SUB (DIV (MUL A B) (SUB C (QUOTE 1))) (REM (ADD A C) B)))
