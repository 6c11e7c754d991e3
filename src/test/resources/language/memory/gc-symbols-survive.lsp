;; args: '(OAK ASH (ELM . FIR) OAK)'
;; result: (T F YEW OAK ASH (ELM . FIR) OAK)
(LAMBDA (L)
  (CONS (EQ (CAR L) (QUOTE OAK))
        (CONS (EQ (CAR (CDR L)) (QUOTE OAK)) (CONS (QUOTE YEW) L))))
