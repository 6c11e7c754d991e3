;; flags: --max-steps 5000000
;; args: 1
;; error: steps
;; heavy
(LETREC SPIN (SPIN LAMBDA (N) (SPIN N)))
