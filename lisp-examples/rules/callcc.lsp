; At a 0, PRODUCT returns at once, and none of the waiting multiplications is done.
;   secd run callcc.lsp --notation callcc.notation
; => (24 ZERO)
(LET (LIST (PRODUCT '(2 3 4)) (PRODUCT '(2 3 0 4)))
  (PRODUCT LAMBDA (NUMBERS)
    (CALL/CC
      (LAMBDA (RETURN)
        (LETREC (GO NUMBERS)
          (GO LAMBDA (L)
            (COND ((NULL L) 1)
                  ((EQ (CAR L) 0) (RETURN 'ZERO))
                  (T (MUL (CAR L) (GO (CDR L)))))))))))
