;; args: '(1 2 3 4 5 6 7)'
;; result: -32
;; code: (6 2 NIL 3 (1 (0 . 2) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL 2 NIL 1 (0 . 2) 11 13 1 (0 . 1) 13
;; code: 1 (0 . 0) 13 1 (1 . 2) 4 13 1 (0 . 2) 10 13 1 (0 . 0) 4 9) 5) 13 3 (1 (0 . 1) 2 NIL 14 8
;; code: (1 (0 . 1) 9) (2 NIL 1 (0 . 1) 10 13 1 (0 . 0) 4 8 (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1
;; code: (1 . 1) 4 1 (0 . 1) 10 13 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 1) 4 9) 9) 5) 13
;; code: 3 (1 (0 . 1) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 0) 4 2
;; code: NIL 1 (0 . 1) 10 13 1 (0 . 0) 4 13 9) 5) 13 3 (3 (2 NIL 2 NIL 2 NIL 1 (0 . 0) 13 3 (1 (0
;; code: . 0) 2 2 19 2 1 14 5) 13 1 (1 . 1) 4 13 3 (1 (0 . 0) 1 (0 . 0) 17 5) 13 1 (1 . 0) 4 13 2
;; code: 0 13 3 (1 (0 . 0) 1 (0 . 1) 16 5) 13 1 (1 . 2) 4 5) 5) 7 4 21)
(LETREC (LAMBDA (L)
          (FOLD (LAMBDA (X A) (SUB X A))
                (QUOTE 0)
                (MAP (LAMBDA (X) (MUL X X))
                     (KEEP (LAMBDA (X) (EQ (REM X (QUOTE 2)) (QUOTE 1))) L))))
  (MAP LAMBDA (G L) (IF (EQ L (QUOTE NIL)) L (CONS (G (CAR L)) (MAP G (CDR L)))))
  (KEEP LAMBDA (P L)
    (IF (EQ L (QUOTE NIL))
        L
    (IF (P (CAR L)) (CONS (CAR L) (KEEP P (CDR L))) (KEEP P (CDR L)))))
  (FOLD LAMBDA (G Z L) (IF (EQ L (QUOTE NIL)) Z (G (CAR L) (FOLD G Z (CDR L))))))
