;; args: 40
;; result: (8 15 17)
;; heavy
(LETREC
  (LAMBDA (P)
    (LET
      (LET
        (LET
          (IF (EQ (ADD (MUL A A) (MUL B B)) (MUL C C))
            (CONS A (CONS B (CONS C (QUOTE NIL))))
            (NONE))
          (C SUB P (ADD A B)))
        (B RANGE A (DIV P (QUOTE 2))))
      (A RANGE (QUOTE 1) (DIV P (QUOTE 3)))))
  (RANGE LAMBDA (LO HI) (IF (LEQ LO HI) (OR LO (RANGE (ADD LO (QUOTE 1)) HI)) (NONE))))
