;; flags: --cells 200000
;; args: A
;; error: cells
;; heavy
(LETREC SINK (SINK LAMBDA (X) (SINK (CONS X (QUOTE NIL)))))
