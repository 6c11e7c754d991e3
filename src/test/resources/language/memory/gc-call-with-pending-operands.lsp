;; args: 7 3
;; result: 23
(LAMBDA (A B)
  (LET (ADD (MUL A B) (SUB (TWICE A) (TWICE (TWICE B))))
    (TWICE LAMBDA (X) (ADD X X))))
