; The factorial of 10. A LETREC gives its body first, then the bindings.
;   secd run fact.lsp
; => 3628800
(LETREC (FACT 10)
  (FACT LAMBDA (N)
    (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))
