;; args: '(3 5 9 18 37 75)' 60
;; result: (5 18 37)
;; heavy
(LETREC PICK
  (PICK LAMBDA (L N)
    (IF (EQ L (QUOTE NIL))
      (IF (EQ N (QUOTE 0)) L (NONE))
      (OR (CONS (CAR L) (PICK (CDR L) (SUB N (CAR L)))) (PICK (CDR L) N)))))
