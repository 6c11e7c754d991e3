; Euclid's algorithm. The recursive call is the last thing that GCD does: by the
; book's rules the dump grows all the same, and with --tail-calls it does not.
;   secd run gcd.lsp 1071 462
; => 21
(LETREC GCD
  (GCD LAMBDA (A B)
    (IF (EQ B 0) A (GCD B (REM A B)))))
