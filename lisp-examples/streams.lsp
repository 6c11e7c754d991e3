; Lazy streams: the Fibonacci numbers, defined by adding the stream to its own tail.
; A stream is a pair whose CDR is a recipe. FORCE overwrites a recipe with its value,
; so each number is computed once, however often it is asked for.
;   secd run streams.lsp 10
; => (0 1 1 2 3 5 8 13 21 34)
(LETREC (LAMBDA (N) (TAKE N FIBS))
  (FIBS CONS 0 (DELAY (CONS 1 (DELAY (SUMS FIBS (REST FIBS))))))

  (REST LAMBDA (S) (FORCE (CDR S)))

  (SUMS LAMBDA (A B)
    (CONS (ADD (CAR A) (CAR B)) (DELAY (SUMS (REST A) (REST B)))))

  (TAKE LAMBDA (N S)
    (IF (EQ N 0) NIL (CONS (CAR S) (TAKE (SUB N 1) (REST S))))))
