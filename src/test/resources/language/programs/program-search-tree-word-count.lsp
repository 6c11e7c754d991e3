;; args: '(5 3 8 3 1 9 5 5 7)'
;; result: ((1 . 1) (3 . 2) (5 . 3) (7 . 1) (8 . 1) (9 . 1))
;; code: (6 2 NIL 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL 2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 11
;; code: 10 13 1 (1 . 2) 4 1 (0 . 0) 10 13 13 1 (0 . 0) 11 10 13 1 (1 . 2) 4 9) 5) 13 3 (1 (0 .
;; code: 1) 2 NIL 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 1) 13 2 1 1 (0 . 0) 13 13 9) (2 NIL 1 (0 . 1)
;; code: 11 11 10 13 1 (0 . 1) 11 10 13 1 (0 . 1) 10 13 3 (1 (1 . 0) 1 (0 . 0) 10 14 8 (2 NIL 1
;; code: (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 11 2 1 15 1 (1 . 0) 13 13 9) (1 (1 . 0) 1 (0 . 0) 10
;; code: 20 8 (2 NIL 1 (0 . 2) 13 2 NIL 1 (0 . 1) 13 1 (1 . 0) 13 1 (2 . 1) 4 13 1 (0 . 0) 13 9)
;; code: (2 NIL 2 NIL 1 (0 . 2) 13 1 (1 . 0) 13 1 (2 . 1) 4 13 1 (0 . 1) 13 1 (0 . 0) 13 9) 9) 5)
;; code: 4 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL 2 NIL 1 (0 . 1) 13 1 (0 . 0) 10
;; code: 13 1 (1 . 1) 4 13 1 (0 . 0) 11 13 1 (1 . 0) 4 9) 5) 13 3 (3 (2 NIL 2 NIL 13 2 NIL 2 NIL
;; code: 13 1 (0 . 0) 13 1 (1 . 0) 4 13 1 (1 . 2) 4 5) 5) 7 4 21)
(LETREC (LAMBDA (L) (WALK (FILL L (QUOTE NIL)) (QUOTE NIL)))
  (FILL LAMBDA (L T) (IF (EQ L (QUOTE NIL)) T (FILL (CDR L) (PUT (CAR L) T))))
  (PUT LAMBDA (K T)
    (IF (EQ T (QUOTE NIL))
        (CONS (CONS K (QUOTE 1)) (CONS T (CONS T (QUOTE NIL))))
        (LET (IF (EQ K (CAR N))
                 (CONS (CONS K (ADD (CDR N) (QUOTE 1)))
                       (CONS L (CONS R (QUOTE NIL))))
             (IF (LEQ K (CAR N))
                 (CONS N (CONS (PUT K L) (CONS R (QUOTE NIL))))
                 (CONS N (CONS L (CONS (PUT K R) (QUOTE NIL))))))
          (N CAR T)
          (L CAR (CDR T))
          (R CAR (CDR (CDR T))))))
  (WALK LAMBDA (T A)
    (IF (EQ T (QUOTE NIL))
        A
        (WALK (CAR (CDR T)) (CONS (CAR T) (WALK (CAR (CDR (CDR T))) A))))))
