;; args: 1000000
;; result: 1000000
;; heavy
(LETREC DOWN
  (DOWN LAMBDA (N)
    (IF (EQ N (QUOTE 0)) (QUOTE 0) (ADD (QUOTE 1) (DOWN (SUB N (QUOTE 1)))))))
