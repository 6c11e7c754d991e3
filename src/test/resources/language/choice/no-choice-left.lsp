;; args: 1
;; error: NONE
(LAMBDA (X) (OR (NONE) (NONE)))
