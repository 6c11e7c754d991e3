;; args: '(PLUS (POWER X 3) (PLUS (TIMES Y (POWER X 2)) (TIMES X Y)))' X
;; result: (PLUS (TIMES 3 (POWER X 2)) (PLUS (TIMES Y (TIMES 2 X)) Y))
;; code: (6 2 NIL 3 (1 (0 . 1) 2 0 14 8 (2 1 9) (1 (0 . 1) 2 1 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 .
;; code: 1) 13 1 (0 . 0) 13 2 POWER 13 9) 9) 5) 13 3 (1 (0 . 0) 2 0 14 8 (2 0 9) (1 (0 . 1) 2 0
;; code: 14 8 (2 0 9) (1 (0 . 0) 2 1 14 8 (1 (0 . 1) 9) (1 (0 . 1) 2 1 14 8 (1 (0 . 0) 9) (2 NIL
;; code: 1 (0 . 1) 13 1 (0 . 0) 13 2 TIMES 13 9) 9) 9) 9) 5) 13 3 (1 (0 . 0) 2 0 14 8 (1 (0 . 1)
;; code: 9) (1 (0 . 1) 2 0 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 2 PLUS 13 9) 9) 5)
;; code: 13 3 (1 (0 . 0) 12 8 (1 (0 . 0) 1 (0 . 1) 14 8 (2 1 9) (2 0 9) 9) (2 NIL 1 (0 . 0) 11 11
;; code: 10 13 1 (0 . 0) 11 10 13 1 (0 . 0) 10 13 3 (1 (0 . 0) 2 PLUS 14 8 (2 NIL 2 NIL 1 (1 . 1)
;; code: 13 1 (0 . 2) 13 1 (2 . 0) 4 13 2 NIL 1 (1 . 1) 13 1 (0 . 1) 13 1 (2 . 0) 4 13 1 (2 . 1)
;; code: 4 9) (1 (0 . 0) 2 TIMES 14 8 (2 NIL 2 NIL 2 NIL 1 (1 . 1) 13 1 (0 . 2) 13 1 (2 . 0) 4 13
;; code: 1 (0 . 1) 13 1 (2 . 2) 4 13 2 NIL 1 (0 . 2) 13 2 NIL 1 (1 . 1) 13 1 (0 . 1) 13 1 (2 . 0)
;; code: 4 13 1 (2 . 2) 4 13 1 (2 . 1) 4 9) (1 (0 . 0) 2 POWER 14 8 (2 NIL 2 NIL 1 (1 . 1) 13 1
;; code: (0 . 1) 13 1 (2 . 0) 4 13 2 NIL 2 NIL 1 (0 . 2) 2 1 16 13 1 (0 . 1) 13 1 (2 . 3) 4 13 1
;; code: (0 . 2) 13 1 (2 . 2) 4 13 1 (2 . 2) 4 9) (2 NIL 1 (0 . 0) 13 2 UNKNOWN 13 9) 9) 9) 5) 4
;; code: 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC D
  (D LAMBDA (E V)
    (IF (ATOM E)
      (IF (EQ E V) (QUOTE 1) (QUOTE 0))
      (LET
        (IF (EQ OP (QUOTE PLUS))
          (SUM (D A V) (D B V))
          (IF (EQ OP (QUOTE TIMES))
            (SUM (PROD (D A V) B) (PROD A (D B V)))
            (IF (EQ OP (QUOTE POWER))
              (PROD (PROD B (POW A (SUB B (QUOTE 1)))) (D A V))
              (CONS (QUOTE UNKNOWN) (CONS OP (QUOTE NIL))))))
        (OP CAR E)
        (A CAR (CDR E))
        (B CAR (CDR (CDR E))))))
  (SUM LAMBDA (A B)
    (IF (EQ A (QUOTE 0))
      B
      (IF (EQ B (QUOTE 0)) A (CONS (QUOTE PLUS) (CONS A (CONS B (QUOTE NIL)))))))
  (PROD LAMBDA (A B)
    (IF (EQ A (QUOTE 0))
      (QUOTE 0)
      (IF (EQ B (QUOTE 0))
        (QUOTE 0)
        (IF (EQ A (QUOTE 1))
          B
          (IF (EQ B (QUOTE 1)) A (CONS (QUOTE TIMES) (CONS A (CONS B (QUOTE NIL)))))))))
  (POW LAMBDA (A N)
    (IF (EQ N (QUOTE 0))
      (QUOTE 1)
      (IF (EQ N (QUOTE 1)) A (CONS (QUOTE POWER) (CONS A (CONS N (QUOTE NIL))))))))
