;; args: 100 10 1
;; result: 89
;; code: (3 (2 NIL 1 (0 . 2) 13 2 NIL 1 (0 . 1) 13 2 NIL 1 (0 . 0) 13 3 (3 (3 (1 (2 . 0) 1 (1 .
;; code: 0) 16 1 (0 . 0) 16 5) 5) 5) 4 4 4 5) 4 21)
(LAMBDA (A B C) ((((LAMBDA (X) (LAMBDA (Y) (LAMBDA (Z) (SUB (SUB X Y) Z)))) A) B) C))
