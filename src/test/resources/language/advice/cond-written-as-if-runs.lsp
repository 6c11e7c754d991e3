;; args: NIL '(1 2)'
;; result: NIL
;; warning: COND
(LAMBDA (X Y) (COND (NULL X) (LENGTH Y) (REVERSE Y)))
