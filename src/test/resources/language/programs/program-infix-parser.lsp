;; args: '(50 MINUS 8 MINUS 3 TIMES OPEN 4 PLUS 5 CLOSE OVER 2)'
;; result: ((MINUS (MINUS 50 8) (OVER (TIMES 3 (PLUS 4 5)) 2)) 29)
;; code: (6 2 NIL 3 (1 (0 . 0) 12 8 (1 (0 . 0) 9) (2 NIL 2 NIL 1 (0 . 0) 11 11 10 13 1 (1 . 4) 4
;; code: 13 2 NIL 1 (0 . 0) 11 10 13 1 (1 . 4) 4 13 1 (0 . 0) 10 13 3 (1 (0 . 0) 2 PLUS 14 8 (1
;; code: (0 . 1) 1 (0 . 2) 15 9) (1 (0 . 0) 2 MINUS 14 8 (1 (0 . 1) 1 (0 . 2) 16 9) (1 (0 . 0) 2
;; code: TIMES 14 8 (1 (0 . 1) 1 (0 . 2) 17 9) (1 (0 . 1) 1 (0 . 2) 18 9) 9) 9) 5) 4 9) 5) 13 3
;; code: (1 (0 . 0) 10 2 OPEN 14 8 (2 NIL 3 (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 1) 4 5) 13
;; code: 1 (0 . 0) 11 13 1 (1 . 1) 4 9) (2 NIL 1 (0 . 0) 11 13 1 (0 . 0) 10 13 1 (0 . 1) 4 9) 5)
;; code: 13 3 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 2 NIL 2 OVER 13 2 TIMES 13 1 (1 . 3) 13 1 (1 . 0)
;; code: 4 4 5) 13 3 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 2 NIL 2 MINUS 13 2 PLUS 13 1 (1 . 2) 13 1
;; code: (1 . 0) 4 4 5) 13 3 (6 2 NIL 3 (3 (1 (0 . 1) 2 NIL 14 8 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13
;; code: 1 (1 . 0) 4 9) (1 (0 . 1) 10 1 (3 . 1) 14 8 (2 T 9) (1 (0 . 1) 10 1 (3 . 2) 14 9) 8 (2
;; code: NIL 3 (2 NIL 1 (0 . 1) 13 2 NIL 1 (0 . 0) 13 1 (1 . 0) 13 1 (1 . 1) 10 13 13 2 NIL 1 (2
;; code: . 0) 13 1 (3 . 0) 4 4 5) 13 1 (0 . 1) 11 13 1 (3 . 0) 4 9) (2 NIL 1 (0 . 1) 13 1 (0 . 0)
;; code: 13 1 (1 . 0) 4 9) 9) 5) 5) 13 3 (3 (2 NIL 2 NIL 1 (0 . 1) 13 1 (1 . 0) 4 13 1 (0 . 0) 13
;; code: 1 (2 . 0) 4 5) 5) 7 5) 13 3 (3 (2 NIL 3 (2 NIL 2 NIL 1 (0 . 0) 13 1 (2 . 4) 4 13 1 (0 .
;; code: 0) 13 5) 13 1 (0 . 0) 13 1 (1 . 1) 4 5) 5) 7 4 21)
(LETREC (LAMBDA (TS)
          (EXPR TS (LAMBDA (E REST) (CONS E (CONS (VAL E) (QUOTE NIL))))))
  (CHAIN LAMBDA (ITEM OP1 OP2)
    (LETREC (LAMBDA (TS K) (ITEM TS (MORE K)))
      (MORE LAMBDA (K)
        (LAMBDA (L TS)
          (IF (EQ TS (QUOTE NIL))
              (K L TS)
          (IF (IF (EQ (CAR TS) OP1) (QUOTE T) (EQ (CAR TS) OP2))
              (ITEM (CDR TS)
                    (LAMBDA (R REST)
                      ((MORE K) (CONS (CAR TS) (CONS L (CONS R (QUOTE NIL)))) REST)))
              (K L TS)))))))
  (EXPR LAMBDA (TS K) ((CHAIN TERM (QUOTE PLUS) (QUOTE MINUS)) TS K))
  (TERM LAMBDA (TS K) ((CHAIN FACTOR (QUOTE TIMES) (QUOTE OVER)) TS K))
  (FACTOR LAMBDA (TS K)
    (IF (EQ (CAR TS) (QUOTE OPEN))
        (EXPR (CDR TS) (LAMBDA (E REST) (K E (CDR REST))))
        (K (CAR TS) (CDR TS))))
  (VAL LAMBDA (E)
    (IF (ATOM E)
        E
        (LET (IF (EQ O (QUOTE PLUS))
                 (ADD A B)
             (IF (EQ O (QUOTE MINUS))
                 (SUB A B)
             (IF (EQ O (QUOTE TIMES)) (MUL A B) (DIV A B))))
          (O CAR E)
          (A VAL (CAR (CDR E)))
          (B VAL (CAR (CDR (CDR E))))))))
