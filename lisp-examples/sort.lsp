; Merge sort: deal the list into two halves, sort each, and merge them.
;   secd run sort.lsp '(5 3 8 1 9 2)'
; => (1 2 3 5 8 9)
(LETREC SORT
  (SORT LAMBDA (L)
    (COND ((EQ L NIL) NIL)
          ((EQ (CDR L) NIL) L)
          (T (MERGE (SORT (ALTERNATE L)) (SORT (ALTERNATE (CDR L)))))))

  ; The first, third, fifth ... items.
  (ALTERNATE LAMBDA (L)
    (COND ((EQ L NIL) NIL)
          ((EQ (CDR L) NIL) L)
          (T (CONS (CAR L) (ALTERNATE (CDR (CDR L)))))))

  (MERGE LAMBDA (A B)
    (COND ((EQ A NIL) B)
          ((EQ B NIL) A)
          ((LEQ (CAR A) (CAR B)) (CONS (CAR A) (MERGE (CDR A) B)))
          (T (CONS (CAR B) (MERGE A (CDR B)))))))
