;; args: '((((FN G (FN X (G (G X)))) (FN G (FN X (G (G X))))) SUCC) ZERO)'
;; result: (SUCC (SUCC (SUCC (SUCC ZERO))))
;; code: (6 2 NIL 3 (1 (0 . 1) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 1) 11 13 2 NIL 2 NIL 1 (0 .
;; code: 1) 10 13 1 (1 . 3) 4 13 1 (0 . 0) 13 13 1 (1 . 5) 4 9) 5) 13 3 (1 (0 . 0) 12 2 F 14 8 (2
;; code: NIL 1 (0 . 1) 1 (0 . 0) 11 13 13 1 (0 . 0) 10 13 1 (1 . 4) 4 9) (1 (0 . 0) 2 I 14 8 (2
;; code: NIL 2 1 13 1 (0 . 1) 13 1 (1 . 2) 4 9) (2 F 9) 8 (2 NIL 1 (0 . 1) 11 13 1 (0 . 1) 10 13
;; code: 1 (1 . 4) 4 9) (1 (0 . 0) 2 K 14 8 (2 NIL 2 2 13 1 (0 . 1) 13 1 (1 . 2) 4 9) (2 F 9) 8
;; code: (2 NIL 1 (0 . 1) 11 11 13 1 (0 . 1) 10 13 1 (1 . 4) 4 9) (1 (0 . 0) 2 S 14 8 (2 NIL 2 3
;; code: 13 1 (0 . 1) 13 1 (1 . 2) 4 9) (2 F 9) 8 (2 NIL 1 (0 . 1) 11 11 11 13 1 (0 . 1) 11 11 10
;; code: 1 (0 . 1) 11 10 13 1 (0 . 1) 11 11 10 1 (0 . 1) 10 13 13 13 1 (1 . 4) 4 9) (2 NIL 1 (0 .
;; code: 1) 13 1 (0 . 0) 13 1 (1 . 5) 4 9) 9) 9) 9) 5) 13 3 (2 NIL 2 NIL 13 1 (0 . 0) 13 1 (1 .
;; code: 4) 4 5) 13 3 (1 (0 . 1) 2 0 14 8 (2 T 9) (1 (0 . 0) 2 NIL 14 8 (2 F 9) (2 NIL 1 (0 . 1)
;; code: 2 1 16 13 1 (0 . 0) 11 13 1 (1 . 2) 4 9) 9) 5) 13 3 (1 (0 . 1) 12 8 (1 (0 . 0) 1 (0 . 1)
;; code: 14 8 (2 I 9) (1 (0 . 1) 2 K 13 9) 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 1) 4 2
;; code: NIL 1 (0 . 1) 10 13 1 (0 . 0) 13 1 (1 . 1) 4 2 S 13 13 9) 5) 13 3 (1 (0 . 0) 12 8 (1 (0
;; code: . 0) 9) (1 (0 . 0) 10 2 FN 14 8 (2 NIL 2 NIL 1 (0 . 0) 11 11 10 13 1 (1 . 0) 4 13 1 (0 .
;; code: 0) 11 10 13 1 (1 . 1) 4 9) (2 NIL 1 (0 . 0) 11 10 13 1 (1 . 0) 4 2 NIL 1 (0 . 0) 10 13 1
;; code: (1 . 0) 4 13 9) 9) 5) 13 3 (3 (2 NIL 2 NIL 1 (0 . 0) 13 1 (1 . 0) 4 13 1 (1 . 3) 4 5) 5)
;; code: 7 4 21)
;; heavy
(LETREC (LAMBDA (E) (NORM (TR E)))
  (TR LAMBDA (E)
    (IF (ATOM E)
        E
    (IF (EQ (CAR E) (QUOTE FN))
        (ABS (CAR (CDR E)) (TR (CAR (CDR (CDR E)))))
        (CONS (TR (CAR E)) (TR (CAR (CDR E)))))))
  (ABS LAMBDA (X E)
    (IF (ATOM E)
        (IF (EQ X E) (QUOTE I) (CONS (QUOTE K) E))
        (CONS (CONS (QUOTE S) (ABS X (CAR E))) (ABS X (CDR E)))))
  (LONG LAMBDA (L N)
    (IF (EQ N (QUOTE 0))
        (QUOTE T)
    (IF (EQ L (QUOTE NIL)) (QUOTE F) (LONG (CDR L) (SUB N (QUOTE 1))))))
  (NORM LAMBDA (E) (GO E (QUOTE NIL)))
  (GO LAMBDA (E A)
    (IF (EQ (ATOM E) (QUOTE F))
        (GO (CAR E) (CONS (CDR E) A))
    (IF (IF (EQ E (QUOTE I)) (LONG A (QUOTE 1)) (QUOTE F))
        (GO (CAR A) (CDR A))
    (IF (IF (EQ E (QUOTE K)) (LONG A (QUOTE 2)) (QUOTE F))
        (GO (CAR A) (CDR (CDR A)))
    (IF (IF (EQ E (QUOTE S)) (LONG A (QUOTE 3)) (QUOTE F))
        (GO (CONS (CONS (CAR A) (CAR (CDR (CDR A))))
                  (CONS (CAR (CDR A)) (CAR (CDR (CDR A)))))
            (CDR (CDR (CDR A))))
        (BACK E A))))))
  (BACK LAMBDA (E A)
    (IF (EQ A (QUOTE NIL))
        E
        (BACK (CONS E (CONS (NORM (CAR A)) (QUOTE NIL))) (CDR A)))))
