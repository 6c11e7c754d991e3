;; args: '(2 3 7)' '(2 0 BAD)'
;; result: ((PRODUCT . 42) (ESCAPED BAD))
;; code: (6 2 NIL 3 (1 (0 . 0) 2 NIL 14 8 (2 NIL 2 1 13 1 (0 . 1) 4 9) (1 (0 . 0) 10 2 0 14 8 (2
;; code: NIL 1 (0 . 0) 11 13 1 (0 . 2) 4 9) (2 NIL 1 (0 . 2) 13 3 (2 NIL 1 (0 . 0) 1 (1 . 0) 10
;; code: 17 13 1 (1 . 1) 4 5) 13 1 (0 . 0) 11 13 1 (1 . 1) 4 9) 9) 5) 13 3 (2 NIL 3 (1 (0 . 0) 2
;; code: ESCAPED 13 5) 13 3 (1 (0 . 0) 2 PRODUCT 13 5) 13 1 (0 . 0) 13 1 (1 . 1) 4 5) 13 3 (3 (2
;; code: NIL 2 NIL 1 (0 . 1) 13 1 (1 . 0) 4 13 2 NIL 1 (0 . 0) 13 1 (1 . 0) 4 13 5) 5) 7 4 21)
(LETREC (LAMBDA (A B) (CONS (RUN A) (CONS (RUN B) (QUOTE NIL))))
  (RUN LAMBDA (L)
    (PROD L
          (LAMBDA (V) (CONS (QUOTE PRODUCT) V))
          (LAMBDA (R) (CONS (QUOTE ESCAPED) R))))
  (PROD LAMBDA (L K OUT)
    (IF (EQ L (QUOTE NIL))
        (K (QUOTE 1))
    (IF (EQ (CAR L) (QUOTE 0))
        (OUT (CDR L))
        (PROD (CDR L) (LAMBDA (V) (K (MUL V (CAR L)))) OUT)))))
