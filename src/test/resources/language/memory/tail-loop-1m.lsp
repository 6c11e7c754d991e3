;; args: 1000000
;; result: 1000000
;; heavy
(LETREC (LAMBDA (N) (LOOP N (QUOTE 0)))
  (LOOP LAMBDA (N K)
    (IF (EQ N (QUOTE 0)) K (LOOP (SUB N (QUOTE 1)) (ADD K (QUOTE 1))))))
