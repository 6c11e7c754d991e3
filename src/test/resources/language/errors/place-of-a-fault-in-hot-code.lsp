;; args: 300000
;; error: :3:13 DIV zero DOWN
;; heavy
(LETREC DOWN
  (DOWN LAMBDA (N)
    (IF (EQ (DIV 1 N) 2) N (DOWN (SUB N 1)))))
