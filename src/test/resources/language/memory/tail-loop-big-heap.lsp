;; flags: --cells 500000
;; args: 20000
;; result: DONE
;; heavy
(LETREC LOOP
  (LOOP LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE DONE) (LOOP (SUB N (QUOTE 1))))))
