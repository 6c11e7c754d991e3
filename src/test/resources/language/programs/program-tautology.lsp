;; args: '((OR P (NOT P)) (IMP (IMP (IMP P Q) P) P) (IMP (OR P Q) P) (IFF (NOT (AND P Q)) (OR
;; args: (NOT P) (NOT Q))) (IMP (AND (IMP P Q) (IMP Q R)) (IMP R P)))'
;; result: (T T F T F)
;; code: (6 2 NIL 3 (1 (0 . 0) 12 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 1 (1 . 1) 4 9) (1 (0 . 0) 10
;; code: 2 NOT 14 8 (2 NIL 2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 10 13 1 (1 . 7) 4 13 1 (1 . 4) 4 9) (2
;; code: NIL 2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 11 10 13 1 (1 . 7) 4 13 2 NIL 1 (0 . 1) 13 1 (0 . 0)
;; code: 11 10 13 1 (1 . 7) 4 13 3 (1 (1 . 0) 10 2 AND 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 1 (2
;; code: . 5) 4 9) (1 (1 . 0) 10 2 OR 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 1 (2 . 6) 4 9) (1 (1
;; code: . 0) 10 2 IMP 14 8 (2 NIL 1 (0 . 1) 13 2 NIL 1 (0 . 0) 13 1 (2 . 4) 4 13 1 (2 . 6) 4 9)
;; code: (1 (0 . 0) 1 (0 . 1) 14 9) 9) 9) 5) 4 9) 9) 5) 13 3 (1 (0 . 0) 8 (2 T 9) (1 (0 . 1) 9)
;; code: 5) 13 3 (1 (0 . 0) 8 (1 (0 . 1) 9) (2 F 9) 5) 13 3 (1 (0 . 0) 8 (2 F 9) (2 T 9) 5) 13 3
;; code: (1 (0 . 1) 2 NIL 14 8 (2 NIL 1 (0 . 2) 13 1 (0 . 0) 13 1 (1 . 7) 4 9) (2 NIL 1 (0 . 2)
;; code: 13 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 3) 4 8 (2 NIL 1 (0 . 2) 1 (0 . 1) 10 13 13 1 (0 .
;; code: 1) 11 13 1 (0 . 0) 13 1 (1 . 3) 4 9) (2 F 9) 9) 5) 13 3 (1 (0 . 0) 12 8 (2 NIL 1 (0 . 1)
;; code: 13 1 (0 . 0) 13 1 (1 . 1) 4 8 (1 (0 . 1) 9) (1 (0 . 1) 1 (0 . 0) 13 9) 9) (1 (0 . 0) 10
;; code: 2 NOT 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 10 13 1 (1 . 2) 4 9) (2 NIL 2 NIL 1 (0 . 1)
;; code: 13 1 (0 . 0) 11 11 10 13 1 (1 . 2) 4 13 1 (0 . 0) 11 10 13 1 (1 . 2) 4 9) 9) 5) 13 3 (1
;; code: (0 . 1) 2 NIL 14 8 (2 F 9) (1 (0 . 0) 1 (0 . 1) 10 14 8 (2 T 9) (2 NIL 1 (0 . 1) 11 13 1
;; code: (0 . 0) 13 1 (1 . 1) 4 9) 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 .
;; code: 0) 11 13 1 (1 . 0) 4 2 NIL 2 NIL 13 2 NIL 2 NIL 13 1 (0 . 0) 10 13 1 (1 . 2) 4 13 1 (0 .
;; code: 0) 10 13 1 (1 . 3) 4 13 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
;; heavy
(LETREC EACH
  (EACH LAMBDA (L)
    (IF (EQ L (QUOTE NIL))
      L
      (CONS (TRY (CAR L) (VARS (CAR L) (QUOTE NIL)) (QUOTE NIL)) (EACH (CDR L)))))
  (IN LAMBDA (X S)
    (IF (EQ S (QUOTE NIL)) (QUOTE F) (IF (EQ X (CAR S)) (QUOTE T) (IN X (CDR S)))))
  (VARS LAMBDA (E S)
    (IF (ATOM E)
      (IF (IN E S) S (CONS E S))
      (IF (EQ (CAR E) (QUOTE NOT))
        (VARS (CAR (CDR E)) S)
        (VARS (CAR (CDR E)) (VARS (CAR (CDR (CDR E))) S)))))
  (TRY LAMBDA (E VS ON)
    (IF (EQ VS (QUOTE NIL))
      (VAL E ON)
      (IF (TRY E (CDR VS) ON) (TRY E (CDR VS) (CONS (CAR VS) ON)) (QUOTE F))))
  (NOT LAMBDA (P) (IF P (QUOTE F) (QUOTE T)))
  (AND LAMBDA (P Q) (IF P Q (QUOTE F)))
  (OR LAMBDA (P Q) (IF P (QUOTE T) Q))
  (VAL LAMBDA (E ON)
    (IF (ATOM E)
      (IN E ON)
      (IF (EQ (CAR E) (QUOTE NOT))
        (NOT (VAL (CAR (CDR E)) ON))
        (LET
          (IF (EQ (CAR E) (QUOTE AND))
            (AND P Q)
            (IF (EQ (CAR E) (QUOTE OR))
              (OR P Q)
              (IF (EQ (CAR E) (QUOTE IMP)) (OR (NOT P) Q) (EQ P Q))))
          (P VAL (CAR (CDR E)) ON)
          (Q VAL (CAR (CDR (CDR E))) ON))))))
