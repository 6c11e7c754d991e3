;; args: '(9 .4)'
;; result: 5
(LAMBDA (P) (SUB (CAR P) (CDR P)))
