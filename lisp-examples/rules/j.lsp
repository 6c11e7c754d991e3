; HALF jumps out of its own ADD when N is odd.
;   secd run j.lsp --notation j.notation
; => (105 (ODD 7))
(LET (LIST (HALF 10) (HALF 7))
  (HALF LAMBDA (N)
    (ADD 100
         (IF (EQ (REM N 2) 0)
             (DIV N 2)
             ((J (LAMBDA (X) (LIST 'ODD X))) N)))))
