;; flags: --cells 2000 --no-tail-calls
;; args: 20000
;; error: cells
(LETREC LOOP
  (LOOP LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE DONE) (LOOP (SUB N (QUOTE 1))))))
