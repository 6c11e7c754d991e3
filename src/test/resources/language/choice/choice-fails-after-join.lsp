;; args: 2
;; result: (2)
(LAMBDA (X)
  (LET (IF (EQ V X) (CONS V (QUOTE NIL)) (NONE))
    (V OR (QUOTE 1) (OR (QUOTE 2) (QUOTE 3)))))
