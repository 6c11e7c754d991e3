; The smallest useful virtual machine: a memory, a program counter and five
; instructions. Its program counts down from N; the result is what it prints.
;   secd run tiny-vm.lsp 10
; => (9 8 7 6 5 4 3 2 1 0)
;
;   (SET a n)      cell a becomes the number n
;   (SUB a b)      cell a becomes cell a minus cell b
;   (PRINT a)      prints cell a
;   (IF_EQ a b p)  goes to instruction p if cells a and b are equal
;   (JUMP p)       goes to instruction p
(LETREC (LAMBDA (N) (RUN (COUNTDOWN N) 0 '(0 0 0)))

  (COUNTDOWN LAMBDA (N)
    (LIST (LIST 'SET 0 N)  ; 0  the counter
          '(SET 1 1)       ; 1  the step
          '(SET 2 0)       ; 2  the end
          '(IF_EQ 0 2 7)   ; 3
          '(SUB 0 1)       ; 4
          '(PRINT 0)       ; 5
          '(JUMP 3)))      ; 6

  ; The machine halts when the program counter passes the last instruction.
  (RUN LAMBDA (CODE PC MEMORY)
    (IF (LEQ (LENGTH CODE) PC)
        NIL
        (EXECUTE (NTH PC CODE) CODE (ADD PC 1) MEMORY)))

  (EXECUTE LAMBDA (I CODE NEXT MEMORY)
    (LET (COND ((EQ OP 'SET) (RUN CODE NEXT (STORE A (NTH 2 I) MEMORY)))
               ((EQ OP 'SUB) (RUN CODE NEXT (STORE A (SUB (CELL 1) (CELL 2)) MEMORY)))
               ((EQ OP 'PRINT) (CONS (CELL 1) (RUN CODE NEXT MEMORY)))
               ((EQ OP 'IF_EQ) (RUN CODE (IF (EQ (CELL 1) (CELL 2)) (NTH 3 I) NEXT) MEMORY))
               ((EQ OP 'JUMP) (RUN CODE A MEMORY)))
      (OP CAR I)
      (A NTH 1 I)
      (CELL LAMBDA (OPERAND) (NTH (NTH OPERAND I) MEMORY))))

  ; Nothing is overwritten: this gives a new memory that differs in one cell.
  (STORE LAMBDA (ADDRESS VALUE MEMORY)
    (IF (EQ ADDRESS 0)
        (CONS VALUE (CDR MEMORY))
        (CONS (CAR MEMORY) (STORE (SUB ADDRESS 1) VALUE (CDR MEMORY))))))
