;; args: 2
;; result: (2 1 . END)
;; code: (3 (6 2 NIL 2 END 3 (1 (0 . 0) 2 0 14 8 (1 (1 . 0) 11 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1
;; code: . 0) 10 4 1 (0 . 0) 13 9) 5) 13 13 3 (2 NIL 1 (1 . 0) 13 1 (0 . 0) 10 4 5) 7 5) 4 21)
(LAMBDA (X)
  (LETREC ((CAR P) X)
    (P CONS
      (LAMBDA (N) (IF (EQ N (QUOTE 0)) (CDR P) (CONS N ((CAR P) (SUB N (QUOTE 1))))))
      (QUOTE END))))
