;; args: 2
;; error: OR EITHER
(LAMBDA (X) (OR (EQ X 1) (EQ X 2)))
