; The conformance suite: (GROUP (FOCUS (name expression argument ...) ...) ...).
;
; A case uses its focus and what comes before it, so the first failure names the faulty instruction.
; Only the book's forms are used, and numbers stay within 31 bits. (CODE ...) is object code, for an
; instruction that those forms do not compile to. The expected value is what the stepper gives.
;
; (CELLS first count) before an expression runs it with {cells} at that many sizes, from first up.
; With TOO-FEW in place of CELLS, the machine must run out of cells.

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
  (recursion-100-deep (LETREC SUM (SUM LAMBDA (N) (IF (EQ N 0) 0 (ADD N (SUM (SUB N 1)))))) 100))

 ; From here on, each case aims at a flaw of design, and holds several of its signs.
 (TEXT
  (text-nested-lists '(((A)) (B (C (D))) E))
  (text-nil-within-data '(NIL (NIL) (A . NIL) (NIL . A) ((NIL))))
  (text-dotted-tails '((A B . C) ((1 . 2) . 3) . D))
  (text-dots-are-pairs
   (LAMBDA (X Y) (CONS (CDR (CDR X)) (CONS (CDR (CAR X)) (CONS (CAR (CDR Y)) (CDR (CDR Y))))))
   ((A . B) C . 7) (A . (B . (C . NIL))))
  (text-numbers (LAMBDA (X) (CONS (ADD (CAR X) 1) (CONS (MUL (CAR (CDR X)) 2) X))) (0 1000000 10))
  (text-symbols-with-digits
   (CONS (EQ 'A1 'A2) (CONS (EQ 'A1 'A) (CONS (EQ 'E1 'E1) '(A1 B22C E1 INF NAN NONE TRUE FALSE)))))
  (text-long-symbols
   (CONS (EQ 'ABCDEFGHIJKL 'ABCDEFGHIJKM) (CONS (EQ 'AB 'ABC) (CONS (EQ 'ABC 'AB) 'ABCDEFGHIJKL))))
  (text-symbols-that-name-instructions (CONS 'STOP '(LD LDC AP RTN NILS (RAP 21) 6 7 9))))
 (SHARING
  (sharing-cons-leaves-its-list (LET (CONS (CONS 1 L) (CONS (CONS 2 L) L)) (L . '(A B))))
  (sharing-car-and-cdr-leave-their-list
   (LET (CONS L (CONS (CDR L) (CONS (CAR L) (CONS (CDR L) L)))) (L . '(A B C))))
  (sharing-a-constant-stays-as-it-is
   (LET (CONS (G 1) (CONS (G 2) (G 3))) (G LAMBDA (X) (CONS X (CDR (CONS (CONS X 'NIL) '(A B)))))))
  (sharing-code-is-run-again
   (LET (CONS (G 0) (CONS (G 1) (G 0)))
     (G LAMBDA (X) (IF (EQ X 0) (LET Y (Y . 'A)) (LETREC Y (Y . 'B))))))
  (sharing-calls-leave-the-environment
   (LET (LET (CONS (G 1) (CONS (G 2) X)) (G LAMBDA (Y) (CONS X Y))) (X . 'A)))
  (sharing-dum-leaves-earlier-closures
   (LET (LET (LETREC (G) (Y . 'INNER)) (G LAMBDA () X)) (X . 'OUTER)))
  (sharing-each-call-has-its-own-stack
   (LETREC (G 3) (G LAMBDA (N) (IF (EQ N 0) 'NIL (CONS (G (SUB N 1)) (CONS N (G (SUB N 1)))))))))
 (TRUTH
  (truth-values-are-symbols
   (CONS (EQ (ATOM 'A) 'T) (CONS (EQ (LEQ 2 1) 'F) (CONS (ATOM (EQ 1 2)) (ATOM (ATOM 1))))))
  (truth-from-constants (CONS (IF 'T 1 2) (CONS (IF 'F 1 2) (IF (CAR '(T)) 1 2))))
  (truth-values-are-no-numbers
   (CONS (EQ (EQ 1 1) 1) (CONS (EQ (EQ 1 2) 0) (CONS (EQ 0 (EQ 1 2)) (EQ 'T 1)))))
  (truth-false-is-not-nil
   (CONS (EQ (EQ 1 2) 'NIL) (CONS (EQ 'NIL 'F) (CONS (EQ 0 'NIL) (CONS 1 (EQ 1 2))))))
  (truth-zero-and-nil-are-values
   ((LAMBDA (Z N G) (CONS Z (CONS N (CONS G (CONS (ATOM Z) (CONS ((LAMBDA () N)) Z)))))) 0 'NIL 'F))
  (truth-an-inner-nil-hides-an-outer-value
   (LET (LET (CONS X (CONS Y Z)) (X . 'NIL) (Y . 0) (Z . (EQ 1 2))) (X . 1) (Y . 2) (Z . 3)))
  (truth-numbers-are-equal-by-value
   (CONS (EQ (MUL 300 1000) (ADD 299999 1)) (CONS (EQ (SUB 5 5) 0) (EQ (DIV 8 2) 4)))))
 (KNOTS
  (knot-through-a-pair
   (LETREC ((CAR P) 3) (P CONS (LAMBDA (N) (IF (EQ N 0) (CDR P) ((CAR P) (SUB N 1)))) 'DONE)))
  (knot-through-a-let
   (LETREC (G 3) (G LET (LAMBDA (N) (IF (EQ N 0) K (G (SUB N 1)))) (K . 'DONE))))
  (knot-through-a-call
   (LET (LETREC (G 3) (G WRAP (LAMBDA (N) (IF (EQ N 0) 'DONE (G (SUB N 1))))))
     (WRAP LAMBDA (H) (LAMBDA (X) (CONS X (H X))))))
  (knot-leaves-an-outer-closure-alone
   (LET (LET (LETREC (CONS (H) (K)) (H . G) (K LAMBDA () (H))) (G LAMBDA () X)) (X . 'OUTER)))
  (knot-within-a-value
   (LETREC (G 2)
     (G LETREC H (H LAMBDA (N) (IF (EQ N 0) Z (CONS N (K N)))) (K LAMBDA (N) (G (SUB N 1))))
     (Z . 'END)))
  (knot-within-a-body
   (LETREC (LETREC (CONS (H 2) (G 1)) (H LAMBDA (N) (IF (EQ N 0) (G 2) (H (SUB N 1)))))
     (G LAMBDA (N) (IF (EQ N 0) 'OUTER (CONS N (G (SUB N 1)))))))
  (knot-outlives-its-letrec
   (LET (CONS (A 2) (B 1))
     (A LETREC G (G LAMBDA (N) (IF (EQ N 0) 'A (G (SUB N 1)))))
     (B LETREC G (G LAMBDA (N) (IF (EQ N 0) 'B (G (SUB N 1)))))))
  (knot-stream
   (LETREC (CAR ((CDR ((CDR ONES))))) (ONES CONS 1 (LAMBDA () TWOS)) (TWOS CONS 2 (LAMBDA () ONES)))))
 (FRAMES
  (frames-twelve-deep
   (LET (LET (LET (LET (LET (LET (LET (LET (LET (LET (LET (LET (CONS A (CONS B (CONS C (CONS K L))))
     (L . 12)) (K . 11)) (J . 10)) (I . 9)) (H . 8)) (G . 7)) (P . 6)) (E . 5)) (D . 4)) (C . 3))
     (B . 2)) (A . 1)))
  (frames-that-are-empty
   (LET (((LAMBDA () (LAMBDA () (CONS X (LETREC (LET (CONS X Y)))))))) (X . 'A) (Y . 'B)))
  (frames-of-forty-items
   ((LAMBDA (A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B0 B1 B2 B3 B4 B5 B6 B7 B8 B9
             C0 C1 C2 C3 C4 C5 C6 C7 C8 C9 D0 D1 D2 D3 D4 D5 D6 D7 D8 D9)
      (CONS A9 (CONS B0 (CONS B6 (CONS C1 (CONS D2 D9))))))
    0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19
    20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39))
  (frames-hold-lists-whole
   ((LAMBDA (X Y Z) (CONS Z (CONS Y X))) '((1 2) 3) '(4 . 5) '(NIL))))
 (SCOPE
  (scope-the-innermost-name-wins (LET (LET (CONS X Y) (Z . 0) (X . 'INNER)) (X . 'OUTER) (Y . 'Y)))
  (scope-ends-with-its-body
   (LET (CONS X (CONS ((LAMBDA (Y X) X) 1 2) (CONS (LETREC X (X . 3)) (CONS (LET X (X . 4)) X))))
     (X . 'OUTER)))
  (scope-of-let-values (LET (LET (CONS X Y) (X ADD Y 10) (Y ADD X 20)) (X . 1) (Y . 2)))
  (scope-of-letrec-values (LET (LETREC (G) (G LAMBDA () X) (X . 'INNER)) (X . 'OUTER)))
  (scope-a-parameter-hides-its-function (LETREC (G 5) (G LAMBDA (G) (ADD G 1))))
  (scope-names-that-start-alike
   ((LAMBDA (X12 X1 X XX ADDER LETTER IFF)
      (CONS X (CONS X1 (CONS X12 (CONS XX (ADDER (LETTER 5) (IFF 6 7 8)))))))
    1 2 3 4 (LAMBDA (A B) (CONS A B)) (LAMBDA (A) (CONS A A)) (LAMBDA (A B C) A)))
  (scope-any-expression-is-called
   (CONS ((IF (EQ 1 2) (LAMBDA (X) 1) (LAMBDA (X) X)) 2) ((CAR (CONS (LAMBDA () 3) 4))))))
 (KEYWORDS
  (keywords-as-names
   ((LAMBDA (CAR IF QUOTE LET T F) (CONS (CAR CAR) (CONS IF (CONS QUOTE (CONS LET (CONS T F))))))
    '(1) 2 3 4 5 6))
  (keywords-that-are-quoted
   (CONS 'LAMBDA (CONS '(ADD 1 X) (CONS '(QUOTE A) (CONS 'QUOTE '(IF (LET X (X . 1)) 2 3))))))))

; Real machines differ here.
(CORNERS
 (SUB
  (negative-constant -5)
  (negative-difference (SUB 2 7))
  (negative-numbers-are-read
   (LAMBDA (X) (CONS (ADD X -30) (CONS (MUL X X) (CONS (EQ X (SUB 0 12)) (SUB 1 X))))) -12))
 (DIV
  (div-negative-dividend (DIV (SUB 0 7) 2))
  (div-negative-divisor (DIV 7 (SUB 0 2)))
  (div-both-negative (DIV (SUB 0 7) (SUB 0 2)))
  (div-by-one (CONS (DIV 7 1) (CONS (DIV (SUB 0 7) 1) (CONS (DIV 1 (SUB 0 1)) (DIV 0 (SUB 0 1)))))))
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

; Each heap is at least four times what the program keeps, and far less than what it makes.
(COLLECTION
 (COLLECTION
  (garbage-numbers (CELLS 5000 1)
   (LETREC FIB (FIB LAMBDA (N) (IF (LEQ N 1) N (ADD (FIB (SUB N 1)) (FIB (SUB N 2)))))) 19)
  (live-list-among-garbage (CELLS 5000 1)
   (LETREC (LAMBDA (N) (CHURN N (UPTO 20)))
     (UPTO LAMBDA (N) (IF (EQ N 0) 'NIL (CONS N (UPTO (SUB N 1)))))
     (COPY LAMBDA (L) (IF (EQ L 'NIL) L (CONS (CAR L) (COPY (CDR L)))))
     (CHURN LAMBDA (N L) (IF (EQ N 0) (COPY L) (CHURN (SUB N 1) (CHURN (SUB N 1) L)))))
   9)
  (circular-garbage (CELLS 5000 1)
   (LETREC TREE
     (TREE LAMBDA (N)
       (IF (EQ N 0) 1 (LETREC (ADD (G) (H)) (G LAMBDA () (H)) (H LAMBDA () (TREE (SUB N 1)))))))
   12)
  ; Many cells are made while a new list is on the stack, and nowhere else.
  (root-s (CELLS 3000 4)
   (LETREC (LAMBDA (N) (TREE N))
     (TREE LAMBDA (N)
       (IF (EQ N 0)
         (SUM (CONS (ADD N 1) (CONS (ADD N 2) (CONS (ADD N 3) (CONS (ADD N 4) (CONS (ADD N 5)
              (CONS (ADD N 6) (CONS (ADD N 7) (CONS (ADD N 8) 'NIL)))))))))
         (ADD (TREE (SUB N 1)) (TREE (SUB N 1)))))
     (SUM LAMBDA (L) (IF (EQ L 'NIL) 0 (ADD (CAR L) (SUM (CDR L))))))
   8)
  ; Many cells are made while a new frame is in E, and nowhere else.
  (root-e (CELLS 3000 4)
   (LETREC (LAMBDA (N) (TREE N))
     (TREE LAMBDA (N)
       (IF (EQ N 0) (USE (CONS 3 (CONS 5 'NIL)) (ADD N 7)) (ADD (TREE (SUB N 1)) (TREE (SUB N 1)))))
     (USE LAMBDA (L X)
       (ADD (CAR (CONS X (CONS X (CONS X (CONS X (CONS X (CONS X (CONS X (CONS X L)))))))))
            (MUL (CAR L) (ADD X (CAR (CDR L)))))))
   9)
  ; Only C holds code that runs once. Some of these sizes make a collection fall within that code.
  (root-c (CELLS 5000 64)
   (LETREC (LAMBDA (N) (ADD (FIB N)
       ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD
       ((LAMBDA () (ADD 2 3))) ((LAMBDA () (ADD 4 5)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 6 7)))
       ((LAMBDA () (ADD 8 9))))))))) ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 1 2)))
       ((LAMBDA () (ADD 3 4)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 5 6))) ((LAMBDA () (ADD 7
       8)))))))))))) ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 9 1)))
       ((LAMBDA () (ADD 2 3)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 4 5))) ((LAMBDA () (ADD 6
       7))))))))) ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 8 9))) ((LAMBDA () (ADD 1
       2)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 3 4))) ((LAMBDA () (ADD 5 6)))))))))))))))
       ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 7 8)))
       ((LAMBDA () (ADD 9 1)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 2 3))) ((LAMBDA () (ADD 4
       5))))))))) ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 6 7))) ((LAMBDA () (ADD 8
       9)))))) ((LAMBDA () (ADD ((LAMBDA () (ADD 1 2))) ((LAMBDA () (ADD 3 4)))))))))))) ((LAMBDA
       () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD ((LAMBDA () (ADD 5 6))) ((LAMBDA () (ADD 7 8))))))
       ((LAMBDA () (ADD ((LAMBDA () (ADD 9 1))) ((LAMBDA () (ADD 2 3))))))))) ((LAMBDA () (ADD
       ((LAMBDA () (ADD ((LAMBDA () (ADD 4 5))) ((LAMBDA () (ADD 6 7)))))) ((LAMBDA () (ADD
       ((LAMBDA () (ADD 8 9))) ((LAMBDA () (ADD 1 2))))))))))))))))))))
     (FIB LAMBDA (N) (IF (LEQ N 1) N (ADD (FIB (SUB N 1)) (FIB (SUB N 2))))))
   13)
  ; While FIB runs, only the dump holds the callers' stacks and frames.
  (root-d (CELLS 3000 4)
   (LETREC (LAMBDA (N) (HOLD N (CONS N 'NIL)))
     (HOLD LAMBDA (N L)
       (IF (EQ N 0) (CONS (FIB 15) 'NIL)
         (CONS L (CONS (HOLD (SUB N 1) (CONS (MUL N N) 'NIL)) (CONS (ADD N 100) 'NIL)))))
     (FIB LAMBDA (N) (IF (LEQ N 1) N (ADD (FIB (SUB N 1)) (FIB (SUB N 2))))))
   5)
  ; Each instruction that makes several cells runs often, so a collection falls between them.
  (half-built-result (CELLS 3000 16)
   (LETREC (LAMBDA (N) (TREE N))
     (TREE LAMBDA (N)
       (IF (LEQ N 1)
         (LETREC (CAR (CONS ((G 2) (CAR (CONS (MUL N 3) 'NIL))) 'NIL))
           (G LAMBDA (X) (LAMBDA (Y) (ADD X Y))))
         (ADD (TREE (SUB N 1)) (TREE (SUB N 2))))))
   14)
  ; It keeps a list of 12,288 items.
  (runs-out-of-cells (TOO-FEW 3000 1)
   (LETREC (LAMBDA (N) (CAR (CDR (GROW N 'NIL))))
     (GROW LAMBDA (N L) (IF (EQ N 0) (MORE 7 L) (GROW (SUB N 1) (GROW (SUB N 1) L))))
     (MORE LAMBDA (N L)
       (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N
       (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N
       (CONS N (CONS N L))))))))))))))))))))))))))
   9)))

; Each loop goes round 10,000 times, and would keep at least a frame for each without tail calls.
(TAIL-CALLS
 (TAIL-CALLS
  (tail-call-of-itself (CELLS 3000 1)
   (LETREC (LAMBDA (N) (LOOP N 0)) (LOOP LAMBDA (N A) (IF (EQ N 0) A (LOOP (SUB N 1) (ADD A 2)))))
   10000)
  (tail-calls-of-each-other (CELLS 3000 1)
   (LETREC (LAMBDA (N) (EVEN N))
     (EVEN LAMBDA (N) (IF (EQ N 0) 'EVEN (ODD (SUB N 1))))
     (ODD LAMBDA (N) (IF (EQ N 0) 'ODD (EVEN (SUB N 1)))))
   10001)
  (tail-call-in-a-nested-branch (CELLS 3000 1)
   (LETREC (LAMBDA (N) (LOOP N))
     (LOOP LAMBDA (N) (IF (LEQ 1 N) (IF (EQ N 5000) (LOOP (SUB N 2)) (LOOP (SUB N 1))) 'DONE)))
   10000)
  (tail-call-in-a-let (CELLS 3000 1)
   (LETREC (LAMBDA (N) (LOOP N)) (LOOP LAMBDA (N) (IF (EQ N 0) 'DONE (LET (LOOP M) (M SUB N 1)))))
   10000)
  (tail-call-returns-to-its-callers-caller (CELLS 3000 1)
   (LETREC (LAMBDA (N) (CONS N (CONS (IF (EQ N 0) 0 (ADD 1 (LOOP N))) (CONS N 'NIL))))
     (LOOP LAMBDA (N) (IF (EQ N 0) 41 (LOOP (SUB N 1)))))
   10000)
  ; A machine that ignores {cells} would pass all of the above.
  (tail-calls-keep-to-the-heap (TOO-FEW 3000 1)
   (LETREC (LAMBDA (N) (CAR (CDR (GROW N 'NIL))))
     (GROW LAMBDA (N L) (IF (EQ N 0) (MORE 7 L) (GROW (SUB N 1) (GROW (SUB N 1) L))))
     (MORE LAMBDA (N L)
       (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N
       (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N (CONS N
       (CONS N (CONS N L))))))))))))))))))))))))))
   9)))
