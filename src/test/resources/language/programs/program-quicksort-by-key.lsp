;; args: '((ANN . 31) (BOB . 25) (CY . 31) (DI . 19) (ED . 25))'
;; result: ((DI . 19) (BOB . 25) (ED . 25) (ANN . 31) (CY . 31))
;; code: (6 2 NIL 3 (1 (0 . 1) 2 NIL 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 1) 13 1 (0 . 2) 4 9) (2 NIL
;; code: 3 (1 (1 . 0) 1 (1 . 1) 10 11 20 8 (2 NIL 1 (0 . 1) 1 (1 . 1) 10 13 13 1 (0 . 0) 13 1 (1
;; code: . 2) 4 9) (2 NIL 1 (0 . 1) 13 1 (0 . 0) 1 (1 . 1) 10 13 13 1 (1 . 2) 4 9) 5) 13 1 (0 .
;; code: 1) 11 13 1 (0 . 0) 13 1 (1 . 1) 4 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL
;; code: 3 (2 NIL 2 NIL 1 (1 . 1) 13 1 (0 . 1) 13 1 (2 . 0) 4 1 (1 . 0) 10 13 13 1 (0 . 0) 13 1
;; code: (2 . 0) 4 5) 13 1 (0 . 0) 11 13 1 (0 . 0) 10 11 13 1 (1 . 1) 4 9) 5) 13 3 (3 (2 NIL 2
;; code: NIL 13 1 (0 . 0) 13 1 (1 . 0) 4 5) 5) 7 4 21)
(LETREC (LAMBDA (L) (QS L (QUOTE NIL)))
  (QS LAMBDA (L REST)
    (IF (EQ L (QUOTE NIL))
        REST
        (SPLIT (CDR (CAR L))
               (CDR L)
               (LAMBDA (LO HI) (QS LO (CONS (CAR L) (QS HI REST)))))))
  (SPLIT LAMBDA (P L K)
    (IF (EQ L (QUOTE NIL))
        (K L L)
        (SPLIT P
               (CDR L)
               (LAMBDA (LO HI)
                 (IF (LEQ P (CDR (CAR L)))
                     (K LO (CONS (CAR L) HI))
                     (K (CONS (CAR L) LO) HI)))))))
