; Each step of this program but the last is made by a rule of book.notation.
;   secd run book.lsp --notation book.notation
; => 120
(LETREC (FACT 5)
  (FACT LAMBDA (N)
    (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))
