;; args: '(LETREC (LAMBDA (L) (LET (MAP G L) (G . FAC))) (MAP LAMBDA (G L) (IF (ATOM L) L (CONS
;; args: (G (CAR L)) (MAP G (CDR L))))) (FAC LAMBDA (N) (IF (LEQ N (QUOTE 1)) (QUOTE 1) (MUL N
;; args: (FAC (SUB N (QUOTE 1)))))))' '((1 3 5 7))'
;; result: (1 6 120 5040)
;; code: (6 2 NIL 3 (1 (0 . 0) 1 (0 . 1) 10 10 14 8 (2 NIL 1 (0 . 1) 10 11 4 9) (2 NIL 1 (0 . 1)
;; code: 11 13 1 (0 . 0) 13 1 (1 . 5) 4 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 2) 9) (2 NIL 1
;; code: (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 11 13 1 (1 . 4) 4 3 (2 NIL 2 NIL 1 (1 . 1) 4 13 1 (1 .
;; code: 0) 10 11 13 1 (2 . 0) 4 5) 1 (0 . 0) 10 10 13 13 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0
;; code: . 2) 9) (2 NIL 1 (0 . 2) 13 1 (0 . 1) 11 13 1 (0 . 0) 11 13 1 (1 . 3) 4 3 (1 (1 . 1) 10
;; code: 5) 1 (0 . 0) 10 13 13 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 1) 13
;; code: 1 (0 . 0) 11 13 1 (1 . 2) 4 2 NIL 1 (0 . 1) 13 1 (0 . 0) 10 13 1 (1 . 0) 4 13 9) 5) 13 3
;; code: (1 (0 . 0) 2 CAR 14 8 (1 (0 . 1) 10 10 9) (1 (0 . 0) 2 CDR 14 8 (1 (0 . 1) 10 11 9) (1
;; code: (0 . 0) 2 ATOM 14 8 (1 (0 . 1) 10 12 9) (1 (0 . 0) 2 CONS 14 8 (1 (0 . 1) 11 10 1 (0 .
;; code: 1) 10 13 9) (1 (0 . 0) 2 EQ 14 8 (1 (0 . 1) 10 1 (0 . 1) 11 10 14 9) (1 (0 . 0) 2 LEQ 14
;; code: 8 (1 (0 . 1) 10 1 (0 . 1) 11 10 20 9) (1 (0 . 0) 2 ADD 14 8 (1 (0 . 1) 10 1 (0 . 1) 11
;; code: 10 15 9) (1 (0 . 0) 2 SUB 14 8 (1 (0 . 1) 10 1 (0 . 1) 11 10 16 9) (1 (0 . 0) 2 MUL 14 8
;; code: (1 (0 . 1) 10 1 (0 . 1) 11 10 17 9) (2 NIL 1 (0 . 1) 13 2 NIL 1 (0 . 2) 13 1 (0 . 0) 13
;; code: 1 (1 . 0) 4 4 9) 9) 9) 9) 9) 9) 9) 9) 9) 5) 13 3 (1 (0 . 0) 12 8 (2 NIL 1 (0 . 1) 13 1
;; code: (0 . 0) 13 1 (1 . 5) 4 9) (2 NIL 1 (0 . 0) 10 13 3 (1 (0 . 0) 2 QUOTE 14 8 (1 (1 . 0) 11
;; code: 10 9) (1 (0 . 0) 2 IF 14 8 (2 NIL 1 (1 . 1) 13 2 NIL 1 (1 . 1) 13 1 (1 . 0) 11 10 13 1
;; code: (2 . 0) 4 8 (1 (1 . 0) 11 11 10 9) (1 (1 . 0) 11 11 11 10 9) 13 1 (2 . 0) 4 9) (1 (0 .
;; code: 0) 2 LAMBDA 14 8 (3 (2 NIL 2 NIL 1 (2 . 1) 13 1 (0 . 0) 13 1 (2 . 0) 11 10 13 1 (3 . 3)
;; code: 4 13 1 (2 . 0) 11 11 10 13 1 (3 . 0) 4 5) 9) (1 (0 . 0) 2 LET 14 8 (2 NIL 2 NIL 1 (1 .
;; code: 1) 13 3 (1 (2 . 1) 5) 13 1 (1 . 0) 11 11 13 1 (2 . 4) 4 13 1 (1 . 0) 11 10 13 1 (2 . 0)
;; code: 4 9) (1 (0 . 0) 2 LETREC 14 8 (6 2 NIL 2 NIL 1 (2 . 1) 13 3 (1 (1 . 0) 5) 13 1 (2 . 0)
;; code: 11 11 13 1 (3 . 4) 4 13 3 (2 NIL 1 (0 . 0) 13 1 (2 . 0) 11 10 13 1 (3 . 0) 4 5) 7 9) (2
;; code: NIL 1 (1 . 1) 13 2 NIL 1 (1 . 1) 13 1 (1 . 0) 11 13 1 (2 . 2) 4 13 1 (0 . 0) 13 1 (2 .
;; code: 1) 4 9) 9) 9) 9) 9) 5) 4 9) 5) 13 3 (3 (2 NIL 1 (0 . 1) 13 2 NIL 2 NIL 13 1 (0 . 0) 13 1
;; code: (1 . 0) 4 4 5) 5) 7 4 21)
;; heavy
(LETREC (LAMBDA (PROG ARGS) ((EV PROG (QUOTE NIL)) ARGS))
  (EV LAMBDA (E R)
    (IF (ATOM E)
        (LOOK E R)
        (LET (IF (EQ K (QUOTE QUOTE))
                 (CAR (CDR E))
             (IF (EQ K (QUOTE IF))
                 (EV (IF (EV (CAR (CDR E)) R)
                         (CAR (CDR (CDR E)))
                         (CAR (CDR (CDR (CDR E)))))
                     R)
             (IF (EQ K (QUOTE LAMBDA))
                 (LAMBDA (VS) (EV (CAR (CDR (CDR E))) (ZIP (CAR (CDR E)) VS R)))
             (IF (EQ K (QUOTE LET))
                 (EV (CAR (CDR E)) (DEFS (CDR (CDR E)) (LAMBDA NIL R) R))
             (IF (EQ K (QUOTE LETREC))
                 (LETREC (EV (CAR (CDR E)) R2)
                   (R2 DEFS (CDR (CDR E)) (LAMBDA NIL R2) R))
                 (PRIM K (ALL (CDR E) R) R))))))
          (K CAR E))))
  (PRIM LAMBDA (K V R)
    (IF (EQ K (QUOTE CAR))
        (CAR (CAR V))
    (IF (EQ K (QUOTE CDR))
        (CDR (CAR V))
    (IF (EQ K (QUOTE ATOM))
        (ATOM (CAR V))
    (IF (EQ K (QUOTE CONS))
        (CONS (CAR V) (CAR (CDR V)))
    (IF (EQ K (QUOTE EQ))
        (EQ (CAR V) (CAR (CDR V)))
    (IF (EQ K (QUOTE LEQ))
        (LEQ (CAR V) (CAR (CDR V)))
    (IF (EQ K (QUOTE ADD))
        (ADD (CAR V) (CAR (CDR V)))
    (IF (EQ K (QUOTE SUB))
        (SUB (CAR V) (CAR (CDR V)))
    (IF (EQ K (QUOTE MUL)) (MUL (CAR V) (CAR (CDR V))) ((EV K R) V)))))))))))
  (ALL LAMBDA (L R) (IF (EQ L (QUOTE NIL)) L (CONS (EV (CAR L) R) (ALL (CDR L) R))))
  (ZIP LAMBDA (NS VS R)
    (IF (EQ NS (QUOTE NIL))
        R
        (CONS (CONS (CAR NS) (LAMBDA NIL (CAR VS))) (ZIP (CDR NS) (CDR VS) R))))
  (DEFS LAMBDA (DS IN R)
    (IF (EQ DS (QUOTE NIL))
        R
        (CONS (CONS (CAR (CAR DS)) (LAMBDA NIL (EV (CDR (CAR DS)) (IN))))
              (DEFS (CDR DS) IN R))))
  (LOOK LAMBDA (X R) (IF (EQ X (CAR (CAR R))) ((CDR (CAR R))) (LOOK X (CDR R)))))
