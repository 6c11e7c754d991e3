; A loop of 1,000 calls, in a heap too small for their entries on the dump.
;   secd run tail-call.lsp --notation tail-call.notation --cells 300
; => 500500
(LETREC (SUM 1000 0)
  (SUM LAMBDA (N TOTAL)
    (IF (EQ N 0) TOTAL (SUM (SUB N 1) (ADD TOTAL N)))))
