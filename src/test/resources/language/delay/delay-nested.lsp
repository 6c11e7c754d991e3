;; args: A
;; result: (A)
(LAMBDA (X) (FORCE (FORCE (DELAY (DELAY (CONS X (QUOTE NIL)))))))
