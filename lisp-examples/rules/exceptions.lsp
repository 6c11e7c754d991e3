; An exception leaves all the calls between it and its handler.
;   secd run exceptions.lsp --notation exceptions.notation
; => (10 (NO-NUMBER X))
(LETREC (LIST (TRY (SUM '(1 2 3 4)) REPORT)
              (TRY (SUM '(1 2 X 4)) REPORT))
  (SUM LAMBDA (L)
    (COND ((NULL L) 0)
          ((NUMBER (CAR L)) (ADD (CAR L) (SUM (CDR L))))
          (T (RAISE (CAR L)))))
  (REPORT LAMBDA (X) (LIST 'NO-NUMBER X)))
