;; args: 10
;; result: 21
(LAMBDA (X)
  (LETREC (FORCE A)
    (A DELAY (ADD (FORCE B) (QUOTE 1)))
    (B DELAY (MUL C (QUOTE 2)))
    (C . X)))
