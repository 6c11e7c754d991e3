;; args: '(31 4 -15 9 2 65 3 5 8 -9 7 9 0 4)'
;; result: (-15 -9 0 2 3 4 4 5 7 8 9 9 31 65)
;; code: (6 2 NIL 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 1) 9) (1 (0 . 1) 2 NIL 14 8 (1 (0 . 0) 9) (1 (0
;; code: . 0) 10 1 (0 . 1) 10 20 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 11 13 1 (1 . 2) 4 1 (0 . 0) 10
;; code: 13 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 2) 4 1 (0 . 1) 10 13 9) 9) 9) 5) 13 3
;; code: (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (1 (0 . 0) 11 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 .
;; code: 0) 11 11 13 1 (1 . 1) 4 1 (0 . 0) 10 13 9) 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0)
;; code: 9) (1 (0 . 0) 11 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 2 NIL 2 NIL 1 (0 . 0) 11 13 1 (1 . 1) 4
;; code: 13 1 (1 . 0) 4 13 2 NIL 2 NIL 1 (0 . 0) 13 1 (1 . 1) 4 13 1 (1 . 0) 4 13 1 (1 . 2) 4 9)
;; code: 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC SORT
  (SORT LAMBDA (L)
    (IF (EQ L (QUOTE NIL))
        L
    (IF (EQ (CDR L) (QUOTE NIL)) L (MERGE (SORT (ALT L)) (SORT (ALT (CDR L)))))))
  (ALT LAMBDA (L)
    (IF (EQ L (QUOTE NIL))
        L
    (IF (EQ (CDR L) (QUOTE NIL)) L (CONS (CAR L) (ALT (CDR (CDR L)))))))
  (MERGE LAMBDA (A B)
    (IF (EQ A (QUOTE NIL))
        B
    (IF (EQ B (QUOTE NIL))
        A
    (IF (LEQ (CAR A) (CAR B))
        (CONS (CAR A) (MERGE (CDR A) B))
        (CONS (CAR B) (MERGE A (CDR B))))))))
