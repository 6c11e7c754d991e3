; N queens by choice. (OR a b) gives a; a later (NONE) takes the machine back to
; give b instead. So the program only guesses a column and rejects a bad guess.
; The result is the column of each row's queen, last row first.
;   secd run queens.lsp 8
; => (4 2 7 3 6 8 5 1)
(LETREC (LAMBDA (N) (PLACE N N NIL))
  (PLACE LAMBDA (ROWS N QUEENS)
    (IF (EQ ROWS 0)
        QUEENS
        (LET (IF (ATTACKED COLUMN QUEENS 1)
                 (NONE)
                 (PLACE (SUB ROWS 1) N (CONS COLUMN QUEENS)))
          (COLUMN BETWEEN 1 N))))

  ; Any number from LOW to HIGH.
  (BETWEEN LAMBDA (LOW HIGH)
    (IF (LEQ LOW HIGH) (OR LOW (BETWEEN (ADD LOW 1) HIGH)) (NONE)))

  ; The first of the QUEENS is DISTANCE rows away.
  (ATTACKED LAMBDA (COLUMN QUEENS DISTANCE)
    (COND ((EQ QUEENS NIL) F)
          ((EQ (CAR QUEENS) COLUMN) T)
          ((EQ (CAR QUEENS) (ADD COLUMN DISTANCE)) T)
          ((EQ (CAR QUEENS) (SUB COLUMN DISTANCE)) T)
          (T (ATTACKED COLUMN (CDR QUEENS) (ADD DISTANCE 1))))))
