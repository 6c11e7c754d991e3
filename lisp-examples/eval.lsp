; A meta-circular evaluator: LispKit in LispKit. It takes a program and a list of
; arguments. It uses only the forms that it knows, so it can run itself.
;   secd run eval.lsp '(LETREC FACT (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))' '(5)'
; => 120
;
; An environment is a list of frames. A frame is (VALUES (name . value) ...) or, for a
; LETREC, (RECURSIVE (name . expression) ...): a function cannot tie a knot as RAP
; does, so such an expression is evaluated whenever its name is looked up.
(LETREC (LAMBDA (PROGRAM ARGS) (APPLY (EVAL PROGRAM NIL) ARGS))

  (EVAL LAMBDA (E ENV)
    (IF (ATOM E) (LOOKUP E ENV) (FORM (CAR E) (CDR E) ENV)))

  (FORM LAMBDA (HEAD ARGS ENV)
    (IF (EQ HEAD 'QUOTE) (CAR ARGS)
    (IF (EQ HEAD 'IF)
        (IF (EVAL (CAR ARGS) ENV) (EVAL (SECOND ARGS) ENV) (EVAL (SECOND (CDR ARGS)) ENV))
    (IF (EQ HEAD 'LAMBDA) (CONS ARGS ENV)  ; A closure: ((parameters body) . environment).
    (IF (EQ HEAD 'LET) (EVAL (CAR ARGS) (CONS (CONS 'VALUES (BIND (CDR ARGS) ENV)) ENV))
    (IF (EQ HEAD 'LETREC) (EVAL (CAR ARGS) (CONS (CONS 'RECURSIVE (CDR ARGS)) ENV))
        (CALL HEAD (EVAL-ALL ARGS ENV) ENV)))))))

  ; Each operator is explained by itself, which is what makes the evaluator circular.
  (CALL LAMBDA (HEAD V ENV)
    (IF (EQ HEAD 'CAR) (CAR (CAR V))
    (IF (EQ HEAD 'CDR) (CDR (CAR V))
    (IF (EQ HEAD 'ATOM) (ATOM (CAR V))
    (IF (EQ HEAD 'CONS) (CONS (CAR V) (SECOND V))
    (IF (EQ HEAD 'EQ) (EQ (CAR V) (SECOND V))
    (IF (EQ HEAD 'LEQ) (LEQ (CAR V) (SECOND V))
    (IF (EQ HEAD 'ADD) (ADD (CAR V) (SECOND V))
    (IF (EQ HEAD 'SUB) (SUB (CAR V) (SECOND V))
    (IF (EQ HEAD 'MUL) (MUL (CAR V) (SECOND V))
    (IF (EQ HEAD 'DIV) (DIV (CAR V) (SECOND V))
    (IF (EQ HEAD 'REM) (REM (CAR V) (SECOND V))
        (APPLY (EVAL HEAD ENV) V)))))))))))))

  (APPLY LAMBDA (CLOSURE V)
    (EVAL (SECOND (CAR CLOSURE))
          (CONS (CONS 'VALUES (ZIP (CAR (CAR CLOSURE)) V)) (CDR CLOSURE))))

  ; What no frame binds stands for itself: a number, NIL, T or F.
  (LOOKUP LAMBDA (X ENV)
    (IF (EQ ENV NIL)
        X
        (LET (IF (EQ FOUND NIL)
                 (LOOKUP X (CDR ENV))
                 (IF (EQ (CAR (CAR ENV)) 'VALUES) (CDR FOUND) (EVAL (CDR FOUND) ENV)))
          (FOUND FIND X (CDR (CAR ENV))))))

  (FIND LAMBDA (X PAIRS)
    (IF (EQ PAIRS NIL) NIL (IF (EQ X (CAR (CAR PAIRS))) (CAR PAIRS) (FIND X (CDR PAIRS)))))

  (EVAL-ALL LAMBDA (ES ENV)
    (IF (EQ ES NIL) NIL (CONS (EVAL (CAR ES) ENV) (EVAL-ALL (CDR ES) ENV))))

  (BIND LAMBDA (BINDINGS ENV)
    (IF (EQ BINDINGS NIL)
        NIL
        (CONS (CONS (CAR (CAR BINDINGS)) (EVAL (CDR (CAR BINDINGS)) ENV))
              (BIND (CDR BINDINGS) ENV))))

  (ZIP LAMBDA (NAMES V)
    (IF (EQ NAMES NIL) NIL (CONS (CONS (CAR NAMES) (CAR V)) (ZIP (CDR NAMES) (CDR V)))))

  (SECOND LAMBDA (L) (CAR (CDR L))))
