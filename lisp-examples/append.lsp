; Joins two lists, in nothing but the book's language: even NIL is quoted.
; The program's value is a function, which the machine applies to the arguments.
;   secd run append.lsp '(A B)' '(C D)'
; => (A B C D)
(LETREC APPEND
  (APPEND LAMBDA (X Y)
    (IF (EQ X (QUOTE NIL))
        Y
        (CONS (CAR X) (APPEND (CDR X) Y)))))
