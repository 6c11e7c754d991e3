;; args: 17 5
;; result: (2 5)
;; code: (3 (2 NIL 1 (0 . 1) 1 (0 . 0) 19 13 1 (0 . 0) 1 (0 . 1) 19 13 5) 4 21)
(LAMBDA (A B) (CONS (REM A B) (CONS (REM B A) (QUOTE NIL))))
