;; args: DEEP
;; result: DEEP
(LAMBDA (X) (OR (OR (NONE) (NONE)) (OR (OR (NONE) X) (NONE))))
