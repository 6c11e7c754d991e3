;; args: '(1 2)'
;; error: :3:
(LETREC (LAMBDA (L) (TOTAL (EVENS L)))
  (EVEN LAMBDA (N)
    (EQ (REM N 2) 0)))
  (EVENS LAMBDA (L)
    (IF (ATOM L)
        L
        (IF (EVEN (CAR L))
            (CONS (CAR L) (EVENS (CDR L)))
            (EVENS (CDR L)))))
  (TOTAL LAMBDA (L)
    (IF (ATOM L)
        0
        (ADD (CAR L) (TOTAL (CDR L))))))
