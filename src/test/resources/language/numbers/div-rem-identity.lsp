;; args: -1234 37
;; result: -1234
;; code: (3 (1 (0 . 0) 1 (0 . 1) 18 1 (0 . 1) 17 1 (0 . 0) 1 (0 . 1) 19 15 5) 4 21)
(LAMBDA (A B) (ADD (MUL (DIV A B) B) (REM A B)))
