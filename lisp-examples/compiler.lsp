; A LispKit compiler in LispKit: from an expression to its object code.
;   secd run compiler.lsp '(LAMBDA (X) (ADD X 1))'
; => (3 (1 (0 . 0) 2 1 15 5) 4 21)
;
; It knows the book's 16 keywords and uses no others, so it can compile itself.
; `secd run compiler.lsp --args compiler.lsp` prints what `secd compile compiler.lsp`
; prints, and that object code, given this file, prints itself.
(LETREC (LAMBDA (PROGRAM) (COMP PROGRAM NIL '(4 21)))                   ; AP STOP

  ; The code for E, followed by the code C. NAMES has the shape that the
  ; environment will have: a list of frames, each a list of names.
  (COMP LAMBDA (E NAMES C)
    (IF (ATOM E)
        (LET (IF (EQ PLACE NIL)
                 (CONS 2 (CONS E C))                                    ; LDC: 7, NIL, T, F
                 (CONS 1 (CONS PLACE C)))                               ; LD (i . j)
          (PLACE LOCATE E NAMES 0))
        (FORM (CAR E) (CDR E) NAMES C)))

  (FORM LAMBDA (HEAD ARGS NAMES C)
    (IF (EQ HEAD 'QUOTE)
        (CONS 2 (CONS (CAR ARGS) C))                                    ; LDC x
    (IF (EQ HEAD 'CONS)
        (COMP (SECOND ARGS) NAMES (COMP (CAR ARGS) NAMES (CONS 13 C)))  ; [b] [a] CONS
    (IF (EQ HEAD 'IF)
        (COMP (CAR ARGS) NAMES                                          ; [p] SEL
          (CONS 8 (CONS (COMP (SECOND ARGS) NAMES '(9))                 ;   ([a] JOIN)
                  (CONS (COMP (SECOND (CDR ARGS)) NAMES '(9)) C))))     ;   ([b] JOIN)
    (IF (EQ HEAD 'LAMBDA)
        (FUNCTION (SECOND ARGS) (CONS (CAR ARGS) NAMES) C)
    (IF (EQ HEAD 'LET)
        (LET (FRAME (VALUES (CDR ARGS)) NAMES
                    (FUNCTION (CAR ARGS) INNER (CONS 4 C)))             ; ... AP
          (INNER CONS (VARIABLES (CDR ARGS)) NAMES))
    (IF (EQ HEAD 'LETREC)
        (LET (CONS 6 (FRAME (VALUES (CDR ARGS)) INNER                   ; DUM ...
                            (FUNCTION (CAR ARGS) INNER (CONS 7 C))))    ; ... RAP
          (INNER CONS (VARIABLES (CDR ARGS)) NAMES))
        (LET (IF (EQ OP NIL)
                 (FRAME ARGS NAMES (COMP HEAD NAMES (CONS 4 C)))        ; a call: ... [f] AP
                 (OPERANDS ARGS NAMES (CONS OP C)))                     ; [a] [b] op
          (OP LOOKUP HEAD '((CAR . 10) (CDR . 11) (ATOM . 12) (EQ . 14) (ADD . 15)
                            (SUB . 16) (MUL . 17) (DIV . 18) (REM . 19) (LEQ . 20)))))))))))

  ; LDF ([body] RTN)
  (FUNCTION LAMBDA (BODY NAMES C)
    (CONS 3 (CONS (COMP BODY NAMES '(5)) C)))

  ; [e1] ... [ek]
  (OPERANDS LAMBDA (ES NAMES C)
    (IF (EQ ES NIL) C (COMP (CAR ES) NAMES (OPERANDS (CDR ES) NAMES C))))

  ; LDC NIL [ek] CONS ... [e1] CONS
  (FRAME LAMBDA (ES NAMES C)
    (IF (EQ ES NIL)
        (CONS 2 (CONS NIL C))
        (FRAME (CDR ES) NAMES (COMP (CAR ES) NAMES (CONS 13 C)))))

  ; The place (i . j) of X, or NIL if no frame has it.
  (LOCATE LAMBDA (X NAMES I)
    (IF (EQ NAMES NIL)
        NIL
        (LET (IF (EQ J NIL) (LOCATE X (CDR NAMES) (ADD I 1)) (CONS I J))
          (J POSITION X (CAR NAMES) 0))))

  (POSITION LAMBDA (X L J)
    (IF (EQ L NIL) NIL (IF (EQ X (CAR L)) J (POSITION X (CDR L) (ADD J 1)))))

  (LOOKUP LAMBDA (KEY PAIRS)
    (IF (EQ PAIRS NIL)
        NIL
        (IF (EQ KEY (CAR (CAR PAIRS))) (CDR (CAR PAIRS)) (LOOKUP KEY (CDR PAIRS)))))

  (VARIABLES LAMBDA (BINDINGS)
    (IF (EQ BINDINGS NIL) NIL (CONS (CAR (CAR BINDINGS)) (VARIABLES (CDR BINDINGS)))))

  (VALUES LAMBDA (BINDINGS)
    (IF (EQ BINDINGS NIL) NIL (CONS (CDR (CAR BINDINGS)) (VALUES (CDR BINDINGS)))))

  (SECOND LAMBDA (L) (CAR (CDR L))))
