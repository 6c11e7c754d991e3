;; args: 10
;; result: 55
(LETREC FIB
  (FIB LAMBDA (N)
    (IF (LEQ N (QUOTE 1)) N (ADD (FIB (SUB N (QUOTE 1))) (FIB (SUB N (QUOTE 2)))))))
