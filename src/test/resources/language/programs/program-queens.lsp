;; args: 6
;; result: ((2 4 6 1 3 5) (3 6 2 5 1 4) (4 1 5 2 6 3) (5 3 1 6 4 2))
;; code: (6 2 NIL 3 (1 (0 . 2) 2 NIL 14 8 (2 T 9) (1 (0 . 0) 1 (0 . 2) 10 14 8 (2 F 9) (1 (0 . 0)
;; code: 1 (0 . 1) 15 1 (0 . 2) 10 14 8 (2 F 9) (1 (0 . 0) 1 (0 . 1) 16 1 (0 . 2) 10 14 8 (2 F 9)
;; code: (2 NIL 1 (0 . 2) 11 13 1 (0 . 1) 2 1 15 13 1 (0 . 0) 13 1 (1 . 0) 4 9) 9) 9) 9) 5) 13 3
;; code: (3 (6 2 NIL 3 (1 (0 . 0) 1 (2 . 0) 20 8 (2 NIL 2 NIL 1 (0 . 2) 13 2 1 13 1 (0 . 0) 13 1
;; code: (3 . 0) 4 8 (2 NIL 1 (0 . 3) 13 1 (0 . 2) 1 (0 . 0) 13 13 1 (0 . 1) 2 1 16 13 1 (1 . 0)
;; code: 4 9) (1 (0 . 3) 9) 13 1 (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 2 1 15 13 1 (1 . 1) 4 9) (1 (0
;; code: . 3) 9) 5) 13 3 (1 (0 . 0) 2 0 14 8 (1 (0 . 2) 1 (0 . 1) 13 9) (2 NIL 1 (0 . 2) 13 1 (0
;; code: . 1) 13 1 (0 . 0) 13 2 1 13 1 (1 . 1) 4 9) 5) 13 3 (2 NIL 2 NIL 13 2 NIL 13 1 (1 . 0) 13
;; code: 1 (0 . 0) 4 5) 7 5) 5) 7 4 21)
;; heavy
(LETREC (LAMBDA (N)
          (LETREC (ROW N (QUOTE NIL) (QUOTE NIL))
            (ROW LAMBDA (LEFT QS FOUND)
              (IF (EQ LEFT (QUOTE 0)) (CONS QS FOUND) (COL (QUOTE 1) LEFT QS FOUND)))
            (COL LAMBDA (C LEFT QS FOUND)
              (IF (LEQ C N)
                  (COL (ADD C (QUOTE 1))
                       LEFT
                       QS
                       (IF (SAFE C (QUOTE 1) QS)
                           (ROW (SUB LEFT (QUOTE 1)) (CONS C QS) FOUND)
                           FOUND))
                  FOUND))))
  (SAFE LAMBDA (C D QS)
    (IF (EQ QS (QUOTE NIL))
        (QUOTE T)
    (IF (EQ C (CAR QS))
        (QUOTE F)
    (IF (EQ (ADD C D) (CAR QS))
        (QUOTE F)
    (IF (EQ (SUB C D) (CAR QS)) (QUOTE F) (SAFE C (ADD D (QUOTE 1)) (CDR QS))))))))
