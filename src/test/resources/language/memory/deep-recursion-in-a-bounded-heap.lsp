;; flags: --cells 1000000
;; args: 30000
;; result: 450015000
;; heavy
(LETREC TRI (TRI LAMBDA (N) (IF (EQ N (QUOTE 0)) N (ADD N (TRI (SUB N (QUOTE 1)))))))
