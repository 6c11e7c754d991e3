; The derivative with respect to X of an expression made of ADD and MUL.
; SUM and PRODUCT simplify as they build.
;   secd run derive.lsp '(ADD (MUL X X) (MUL 3 X))'
; => (ADD (ADD X X) 3)
(LETREC DERIVE
  (DERIVE LAMBDA (E)
    (IF (ATOM E)
        (IF (EQ E 'X) 1 0)
        (LET (IF (EQ (CAR E) 'ADD)
                 (SUM (DERIVE U) (DERIVE V))
                 (SUM (PRODUCT U (DERIVE V)) (PRODUCT (DERIVE U) V)))
          (U NTH 1 E)
          (V NTH 2 E))))

  (SUM LAMBDA (A B)
    (COND ((EQ A 0) B)
          ((EQ B 0) A)
          (T (LIST 'ADD A B))))

  (PRODUCT LAMBDA (A B)
    (COND ((EQ A 0) 0)
          ((EQ B 0) 0)
          ((EQ A 1) B)
          ((EQ B 1) A)
          (T (LIST 'MUL A B)))))
