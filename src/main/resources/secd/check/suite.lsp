; The conformance suite: (GROUP (FOCUS (name expression argument ...) ...) ...).
;
; A case uses its focus and what comes before it, so the first failure names the faulty instruction.
; Only the book's forms are used, and numbers stay within 31 bits. (CODE ...) is object code, for an
; instruction that those forms do not compile to. The expected value is what the stepper gives.

(INSTRUCTIONS
 (LDC
  (ldc-number 7)
  (ldc-symbol 'APPLE)
  (ldc-list '(1 (B C) 4))
  (ldc-dotted-pair '(A . 2))
  (ldc-constant-that-looks-like-code '(2 1 21)))
 (STOP
  (stop-gives-the-top-of-the-stack (CODE LDC 1 LDC 2 STOP))
  (stop-ends-the-run (CODE LDC 1 STOP LDC 2 STOP)))
 (NIL
  (nil-pushes-the-empty-list (CODE LDC 1 NIL STOP)))
 (CONS
  (cons-two-atoms (CONS 'A 'B))
  (cons-onto-a-list (CONS 1 '(2 3)))
  (cons-onto-nil (CONS 'A 'NIL))
  (cons-nested (CONS (CONS 1 2) (CONS 3 4))))
 (CAR
  (car-of-a-list (CAR '(A B C)))
  (car-that-is-a-list (CAR '((A B) C)))
  (car-keeps-the-stack (CONS (CAR '(1 2)) 3)))
 (CDR
  (cdr-of-a-list (CDR '(A B C)))
  (cdr-of-a-dotted-pair (CDR '(A . B)))
  (cdr-of-one-item (CDR '(A)))
  (cdr-keeps-the-stack (CONS (CDR '(1 . 2)) 3)))
 (ATOM
  (atom-symbol (ATOM 'A))
  (atom-number (ATOM 5))
  (atom-nil (ATOM 'NIL))
  (atom-pair (ATOM '(A)))
  (atom-keeps-the-stack (CONS (ATOM 'A) 3)))
 (NULL
  (null-nil (CODE NIL NULL STOP))
  (null-pair (CODE LDC (A) NULL STOP))
  (null-number (CODE LDC 5 NULL STOP)))
 (EQ
  (eq-same-symbol (EQ 'A 'A))
  (eq-other-symbol (EQ 'A 'B))
  (eq-same-number (EQ 100000 100000))
  (eq-other-number (EQ 1 2))
  (eq-nil (EQ (CDR '(A)) 'NIL))
  (eq-nil-and-zero (EQ 'NIL 0))
  (eq-pair-and-nil (EQ '(A) 'NIL))
  (eq-keeps-the-stack (CONS (EQ 1 1) 3)))
 (ADD
  (add-small (ADD 2 3))
  (add-large (ADD 500000000 400000001))
  (add-keeps-the-stack (CONS (ADD 2 3) 9)))
 (SUB
  (sub-order (SUB 7 2))
  (sub-to-zero (SUB 4 4))
  (sub-keeps-the-stack (CONS (SUB 9 5) 1)))
 (MUL
  (mul-small (MUL 6 7))
  (mul-large (MUL 30011 30013))
  (mul-keeps-the-stack (CONS (MUL 0 3) 9)))
 (DIV
  (div-exact (DIV 42 6))
  (div-drops-the-fraction (DIV 19 5))
  (div-to-zero (DIV 2 7))
  (div-keeps-the-stack (CONS (DIV 8 2) 9)))
 (REM
  (rem-order (REM 19 5))
  (rem-none (REM 42 6))
  (rem-of-a-smaller-number (REM 2 7))
  (rem-keeps-the-stack (CONS (REM 8 3) 9)))
 (LEQ
  (leq-less (LEQ 2 7))
  (leq-equal (LEQ 4 4))
  (leq-greater (LEQ 7 2))
  (leq-by-value (LEQ 9 10))
  (leq-keeps-the-stack (CONS (LEQ 1 2) 9)))
 (LT
  (lt-7-2 (CODE LDC 7 LDC 2 LT STOP))
  (lt-2-7 (CODE LDC 2 LDC 7 LT STOP))
  (lt-equal (CODE LDC 4 LDC 4 LT STOP)))
 (GT
  (gt-7-2 (CODE LDC 7 LDC 2 GT STOP))
  (gt-2-7 (CODE LDC 2 LDC 7 GT STOP))
  (gt-equal (CODE LDC 4 LDC 4 GT STOP)))
 (GEQ
  (geq-7-2 (CODE LDC 7 LDC 2 GEQ STOP))
  (geq-2-7 (CODE LDC 2 LDC 7 GEQ STOP))
  (geq-equal (CODE LDC 4 LDC 4 GEQ STOP)))
 (SEL
  (sel-true (IF (EQ 1 1) 'YES 'NO))
  (sel-false (IF (EQ 1 2) 'YES 'NO))
  (sel-pops-its-test (CONS (IF (EQ 1 1) 'YES 'NO) 'REST))
  (sel-runs-one-branch (IF (ATOM 'A) 'SAFE (CAR 'A))))
 (JOIN
  (join-goes-on (ADD (IF (EQ 1 2) 10 20) 3))
  (join-twice (CONS (IF (EQ 1 1) 'A 'B) (IF (EQ 1 2) 'C 'D)))
  (join-nested (CONS (IF (EQ 1 1) (CONS (IF (EQ 1 2) 'A 'B) 'C) 'D) 'E)))
 (AP
  (ap-without-arguments ((LAMBDA () 7)))
  (ap-with-unused-arguments ((LAMBDA (X Y) 7) 1 2))
  (ap-pops-two-items (CONS ((LAMBDA (X) 7) 1) 'REST))
  (ap-within-a-call ((LAMBDA () (ADD 1 ((LAMBDA () 2)))))))
 (LD
  (ld-only-argument ((LAMBDA (X) X) 'A))
  (ld-third-argument ((LAMBDA (X Y Z) Z) 'A 'B 'C))
  (ld-outer-frame (LET (LET X (Y . 'INNER) (Z . 'OTHER)) (X . 'OUTER)))
  (ld-frame-and-item
   (LET (LET (LET (CONS B G) (G . 7) (H . 8) (I . 9)) (D . 4) (E . 5)) (A . 1) (B . 2) (C . 3)))
  (ld-arguments-of-the-program (LAMBDA (X Y) (CONS Y X)) (1 2) B))
 (RTN
  (rtn-restores-the-stack (SUB 50 ((LAMBDA (X) (ADD X 1)) 7)))
  (rtn-restores-the-environment (LET (CONS X ((LAMBDA (Y) Y) 'INNER)) (X . 'OUTER)))
  (rtn-gives-one-value (CODE LDC NIL LDC NIL LDF (LDC 1 LDC 2 RTN) AP CONS STOP))
  (rtn-within-a-branch (CONS (IF (EQ 1 1) ((LAMBDA () (IF (EQ 1 2) 'A 'B))) 'C) 'D)))
 (LDF
  (ldf-keeps-its-environment
   (LET (LET (G) (Y . 'CALLER) (Z . 'OTHER)) (G LET (LAMBDA () X) (X . 'MAKER))))
  (ldf-outlives-its-call (((LAMBDA (X) (LAMBDA (Y) (SUB X Y))) 9) 4))
  (ldf-makes-a-closure-each-time
   (LET (LET (CONS (A) (B)) (A MAKE 1) (B MAKE 2)) (MAKE LAMBDA (X) (LAMBDA () X))))
  (ldf-as-an-argument ((LAMBDA (G X) (G (G X))) (LAMBDA (N) (MUL N 3)) 2)))
 (DUM
  (dum-adds-a-frame (LET (LETREC Y (Y . X)) (X . 'OUTER)))
  (dum-leaves-the-stack (CONS (LETREC Y (Y . 1)) 'REST)))
 (RAP
  (rap-binds (LETREC (CONS A B) (A . 1) (B . 2)))
  (rap-sees-outer-frames (LET (LETREC (CONS X Y) (Y . 'INNER)) (X . 'OUTER)))
  (rap-drops-the-dummy-frame (LET (CONS X (LETREC Y (Y . 'INNER))) (X . 'OUTER)))
  (rap-fills-the-frame-in-place (LETREC (G) (G LAMBDA () X) (X . 'FOUND)))
  (rap-recursion (LETREC (SUM 4) (SUM LAMBDA (N) (IF (EQ N 0) 0 (ADD N (SUM (SUB N 1)))))))
  (rap-mutual-recursion
   (LETREC (EVEN 5)
     (EVEN LAMBDA (N) (IF (EQ N 0) 'EVEN (ODD (SUB N 1))))
     (ODD LAMBDA (N) (IF (EQ N 0) 'ODD (EVEN (SUB N 1))))))
  (rap-fills-a-new-frame-each-time
   (LET (LET (CONS (A) (B)) (A MAKE 1) (B MAKE 2))
     (MAKE LAMBDA (X) (LETREC G (G LAMBDA () Y) (Y . X)))))))

(PROGRAMS
 (PROGRAMS
  (factorial (LETREC FACT (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1)))))) 12)
  (fibonacci
   (LETREC FIB (FIB LAMBDA (N) (IF (LEQ N 1) N (ADD (FIB (SUB N 1)) (FIB (SUB N 2)))))) 10)
  (gcd (LETREC GCD (GCD LAMBDA (A B) (IF (EQ B 0) A (GCD B (REM A B))))) 1071 462)
  (digits
   (LETREC DIGITS (DIGITS LAMBDA (N) (IF (EQ N 0) 'NIL (CONS (REM N 10) (DIGITS (DIV N 10))))))
   19801983)
  (flatten
   (LETREC (LAMBDA (X) (ONTO X 'NIL))
     (ONTO LAMBDA (X REST)
       (IF (EQ X 'NIL) REST (IF (ATOM X) (CONS X REST) (ONTO (CAR X) (ONTO (CDR X) REST))))))
   ((A (B)) NIL (((C) 4) D)))
  (insertion-sort
   (LETREC ORDER
     (ORDER LAMBDA (L) (IF (EQ L 'NIL) L (INSERT (CAR L) (ORDER (CDR L)))))
     (INSERT LAMBDA (X L)
       (IF (EQ L 'NIL) (CONS X L)
         (IF (LEQ X (CAR L)) (CONS X L) (CONS (CAR L) (INSERT X (CDR L)))))))
   (5 3 8 3 1 9 2))
  (map-with-a-closure
   (LETREC (LAMBDA (N L) (EACH (LAMBDA (X) (MUL X N)) L))
     (EACH LAMBDA (G L) (IF (EQ L 'NIL) L (CONS (G (CAR L)) (EACH G (CDR L))))))
   3 (1 2 3 4))
  (continuations
   (LETREC (LAMBDA (N) (SUM N (LAMBDA (X) X)))
     (SUM LAMBDA (N K) (IF (EQ N 0) (K 0) (SUM (SUB N 1) (LAMBDA (X) (K (ADD X N)))))))
   20)
  (recursion-without-letrec
   (LAMBDA (N) (LET (G G N) (G LAMBDA (SELF K) (IF (EQ K 0) 1 (MUL 2 (SELF SELF (SUB K 1)))))))
   10)
  (recursion-100-deep (LETREC SUM (SUM LAMBDA (N) (IF (EQ N 0) 0 (ADD N (SUM (SUB N 1)))))) 100)))

; Real machines differ here.
(CORNERS
 (SUB
  (negative-constant -5)
  (negative-difference (SUB 2 7)))
 (DIV
  (div-negative-dividend (DIV (SUB 0 7) 2))
  (div-negative-divisor (DIV 7 (SUB 0 2)))
  (div-both-negative (DIV (SUB 0 7) (SUB 0 2))))
 (REM
  (rem-negative-dividend (REM (SUB 0 7) 2))
  (rem-negative-divisor (REM 7 (SUB 0 2)))
  (rem-both-negative (REM (SUB 0 7) (SUB 0 2))))
 (LEQ
  (leq-negative (LEQ (SUB 0 7) 2)))
 (EQ
  (eq-one-pair-twice (LET (EQ X X) (X . '(A))))
  (eq-equal-pairs (EQ (CONS 1 2) (CONS 1 2))))
 (SEL
  (sel-nil (IF 'NIL 'YES 'NO))
  (sel-number (IF 1 'YES 'NO))
  (sel-zero (IF 0 'YES 'NO))
  (sel-symbol (IF 'A 'YES 'NO))
  (sel-pair (IF '(A) 'YES 'NO))))

(DELAY
 (LDE
  (lde-runs-nothing (CDR (CONS (DELAY (CAR 'A)) 'SAFE))))
 (AP0
  (ap0-runs-the-recipe (FORCE (DELAY (ADD 1 2))))
  (ap0-uses-the-environment-of-the-recipe
   (LET (LET (FORCE R) (Y . 'FORCER)) (R LET (DELAY X) (X . 'MAKER))))
  (ap0-keeps-the-stack (CONS (FORCE (DELAY 1)) 'REST)))
 (UPD
  (upd-gives-the-value-again (LET (CONS (FORCE R) (FORCE R)) (R DELAY (CONS 1 2))))
  (upd-restores-the-environment
   (LET (CONS X (FORCE R)) (X . 'OUTER) (R LET (DELAY Y) (Y . 'INNER))))
  ; Without the update, this takes 2 to the 29th steps.
  (upd-computes-once
   (LETREC (LAMBDA (N) (FORCE (TWICE N (DELAY 1))))
     (TWICE LAMBDA (N R) (IF (EQ N 0) R (TWICE (SUB N 1) (DELAY (ADD (FORCE R) (FORCE R)))))))
   29)
  (upd-stream
   (LETREC (LAMBDA (N) (FRONT N (FROM 1)))
     (FROM LAMBDA (N) (CONS N (DELAY (FROM (ADD N 1)))))
     (FRONT LAMBDA (N S) (IF (EQ N 0) 'NIL (CONS (CAR S) (FRONT (SUB N 1) (FORCE (CDR S)))))))
   5)))

; Each makes some hundred thousand cells, and keeps fewer than 3,000.
(COLLECTION
 (COLLECTION
  (garbage-numbers
   (LETREC FIB (FIB LAMBDA (N) (IF (LEQ N 1) N (ADD (FIB (SUB N 1)) (FIB (SUB N 2)))))) 19)
  (live-list-among-garbage
   (LETREC (LAMBDA (N) (CHURN N (UPTO 20)))
     (UPTO LAMBDA (N) (IF (EQ N 0) 'NIL (CONS N (UPTO (SUB N 1)))))
     (COPY LAMBDA (L) (IF (EQ L 'NIL) L (CONS (CAR L) (COPY (CDR L)))))
     (CHURN LAMBDA (N L) (IF (EQ N 0) (COPY L) (CHURN (SUB N 1) (CHURN (SUB N 1) L)))))
   9)
  (circular-garbage
   (LETREC TREE
     (TREE LAMBDA (N)
       (IF (EQ N 0) 1 (LETREC (ADD (G) (H)) (G LAMBDA () (H)) (H LAMBDA () (TREE (SUB N 1)))))))
   12)))
