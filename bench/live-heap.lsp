; Holds a list of N numbers while it makes 20 times as much garbage. Run it with --stats.
(LETREC (LAMBDA (N) (LET (ADD (CHURN (MUL 20 N) 0) (LENGTH L)) (L BUILD N NIL)))
  (BUILD LAMBDA (N L) (IF (EQ N 0) L (BUILD (SUB N 1) (CONS N L))))
  (CHURN LAMBDA (N X) (IF (EQ N 0) 0 (CHURN (SUB N 1) (CONS N N)))))
