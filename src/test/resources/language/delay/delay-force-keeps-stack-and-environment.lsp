;; args: 1
;; result: 74
(LAMBDA (X)
  (LET (SUB (SUB (QUOTE 100) (FORCE P)) X) (P LET (DELAY (MUL Y Y)) (Y QUOTE 5))))
