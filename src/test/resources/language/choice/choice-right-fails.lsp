;; args: A
;; result: A
(LAMBDA (X) (OR X (NONE)))
