;; flags: --cells 100000
;; args: 16
;; result: CORE
;; heavy
(LETREC (LAMBDA (N) (PEEL N (WRAP N (QUOTE CORE))))
  (WRAP LAMBDA (N X)
    (IF (EQ N (QUOTE 0))
        (CONS X (QUOTE NIL))
        (WRAP (SUB N (QUOTE 1)) (WRAP (SUB N (QUOTE 1)) X))))
  (PEEL LAMBDA (N X)
    (IF (EQ N (QUOTE 0))
        (CAR X)
        (PEEL (SUB N (QUOTE 1)) (PEEL (SUB N (QUOTE 1)) X)))))
