; Each counter keeps its own N, in the frame that its closure holds.
;   secd run assignment.lsp --notation assignment.notation
; => (3 101)
(LET (LET (SEQ (A) (SEQ (A) (LIST (A) (B))))
       (A COUNTER 0)
       (B COUNTER 100))
  (COUNTER LAMBDA (N)
    (LAMBDA () (SETQ N (ADD N 1)))))
