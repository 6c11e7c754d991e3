;; args: A
;; result: A
(LAMBDA (X) (OR (NONE) X))
