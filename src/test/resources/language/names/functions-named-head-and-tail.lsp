;; args: '(A . B)'
;; result: (B A)
;; code: (3 (2 NIL 3 (1 (0 . 0) 10 5) 13 3 (1 (0 . 0) 11 5) 13 3 (2 NIL 2 NIL 1 (1 . 0) 13 1 (0 .
;; code: 1) 4 13 2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 13 5) 4 5) 4 21)
(LAMBDA (X)
  (LET (CONS (HEAD X) (CONS (TAIL X) (QUOTE NIL)))
    (HEAD LAMBDA (L) (CDR L))
    (TAIL LAMBDA (L) (CAR L))))
