;; flags: --cells 1000
;; args: 5000
;; error: cells
(LETREC UP
  (UP LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE NIL) (CONS N (UP (SUB N (QUOTE 1)))))))
