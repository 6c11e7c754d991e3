;; args: -17 5 17 -5
;; result: ((-3 . -2) -3 . 2)
(LAMBDA (A B C D) (CONS (CONS (DIV A B) (REM A B)) (CONS (DIV C D) (REM C D))))
