;; args: '((45 . A) (13 . B) (12 . C) (16 . D) (9 . E) (5 . F))' '(F A C E D)'
;; result: ((1 1 0 0 0 1 0 0 1 1 0 1 1 1 1) (F A C E D))
;; code: (6 2 NIL 3 (1 (0 . 1) 12 8 (2 NIL 1 (0 . 2) 13 1 (0 . 2) 13 1 (0 . 0) 13 1 (1 . 6) 4 1
;; code: (0 . 1) 13 9) (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 2) 13 1 (0 . 0) 10 2 0
;; code: 14 8 (1 (0 . 1) 10 9) (1 (0 . 1) 11 9) 13 1 (0 . 0) 11 13 1 (1 . 6) 4 9) 9) 5) 13 3 (1
;; code: (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 13 1 (1 . 5) 4
;; code: 13 1 (0 . 1) 13 1 (0 . 0) 10 13 1 (1 . 4) 4 9) 5) 13 3 (1 (0 . 1) 12 8 (1 (0 . 2) 9) (2
;; code: NIL 1 (0 . 1) 10 13 1 (0 . 0) 13 1 (1 . 3) 4 8 (2 NIL 1 (0 . 2) 13 1 (0 . 1) 10 13 1 (0
;; code: . 0) 13 1 (1 . 4) 4 2 0 13 9) (2 NIL 1 (0 . 2) 13 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 4)
;; code: 4 2 1 13 9) 9) 5) 13 3 (1 (0 . 1) 12 8 (1 (0 . 0) 1 (0 . 1) 14 9) (2 NIL 1 (0 . 1) 10 13
;; code: 1 (0 . 0) 13 1 (1 . 3) 4 8 (2 T 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 3) 4 9) 9)
;; code: 5) 13 3 (1 (0 . 0) 11 2 NIL 14 8 (1 (0 . 0) 10 11 9) (2 NIL 2 NIL 1 (0 . 0) 11 11 13 1
;; code: (0 . 0) 11 10 11 1 (0 . 0) 10 11 13 1 (0 . 0) 10 10 1 (0 . 0) 11 10 10 15 13 13 1 (1 .
;; code: 0) 4 13 1 (1 . 2) 4 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 2 NIL 1 (0 .
;; code: 0) 11 13 1 (1 . 1) 4 13 1 (0 . 0) 10 13 1 (1 . 0) 4 9) 5) 13 3 (1 (0 . 1) 2 NIL 14 8 (2
;; code: NIL 1 (0 . 0) 13 9) (1 (0 . 0) 10 1 (0 . 1) 10 10 20 8 (1 (0 . 1) 1 (0 . 0) 13 9) (2 NIL
;; code: 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 0) 4 1 (0 . 1) 10 13 9) 9) 5) 13 3 (3 (2 NIL 2 NIL 2
;; code: NIL 1 (0 . 0) 13 1 (1 . 1) 4 13 1 (1 . 2) 4 13 3 (2 NIL 2 NIL 1 (0 . 0) 13 1 (1 . 1) 13
;; code: 1 (2 . 5) 4 13 3 (2 NIL 2 NIL 1 (1 . 0) 13 1 (1 . 0) 13 1 (0 . 0) 13 1 (3 . 6) 4 13 1 (0
;; code: . 0) 13 5) 4 5) 4 5) 5) 7 4 21)
(LETREC (LAMBDA (WS MSG)
          (LET (LET (CONS BITS (CONS (DECODE BITS TREE TREE) (QUOTE NIL)))
                 (BITS ENCODE MSG TREE))
            (TREE BUILD (SORT WS))))
  (INSERT LAMBDA (X L)
    (IF (EQ L (QUOTE NIL))
        (CONS X (QUOTE NIL))
    (IF (LEQ (CAR X) (CAR (CAR L))) (CONS X L) (CONS (CAR L) (INSERT X (CDR L))))))
  (SORT LAMBDA (L) (IF (EQ L (QUOTE NIL)) L (INSERT (CAR L) (SORT (CDR L)))))
  (BUILD LAMBDA (L)
    (IF (EQ (CDR L) (QUOTE NIL))
        (CDR (CAR L))
        (BUILD (INSERT (CONS (ADD (CAR (CAR L)) (CAR (CAR (CDR L))))
                             (CONS (CDR (CAR L)) (CDR (CAR (CDR L)))))
                       (CDR (CDR L))))))
  (HAS LAMBDA (S T)
    (IF (ATOM T) (EQ S T) (IF (HAS S (CAR T)) (QUOTE T) (HAS S (CDR T)))))
  (PATH LAMBDA (S T REST)
    (IF (ATOM T)
        REST
    (IF (HAS S (CAR T))
        (CONS (QUOTE 0) (PATH S (CAR T) REST))
        (CONS (QUOTE 1) (PATH S (CDR T) REST)))))
  (ENCODE LAMBDA (M T)
    (IF (EQ M (QUOTE NIL)) M (PATH (CAR M) T (ENCODE (CDR M) T))))
  (DECODE LAMBDA (B T ROOT)
    (IF (ATOM T)
        (CONS T (DECODE B ROOT ROOT))
    (IF (EQ B (QUOTE NIL))
        B
        (DECODE (CDR B) (IF (EQ (CAR B) (QUOTE 0)) (CAR T) (CDR T)) ROOT)))))
