;; args: '(A B C)'
;; result: 3
;; code: (6 2 NIL 3 (1 (0 . 0) 12 8 (2 0 9) (2 1 2 NIL 1 (0 . 0) 11 13 1 (1 . 0) 4 15 9) 5) 13 3
;; code: (1 (0 . 0) 5) 7 4 21)
(LETREC LEN
  (LEN LAMBDA (LIST) (IF (ATOM LIST) (QUOTE 0) (ADD (QUOTE 1) (LEN (CDR LIST))))))
