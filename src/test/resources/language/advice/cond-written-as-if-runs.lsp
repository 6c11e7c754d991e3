;; args: NIL '(1 2)'
;; result: NIL
;; warning: COND
;; stepper-warns
(LAMBDA (X Y) (COND (NULL X) (LENGTH Y) (REVERSE Y)))
