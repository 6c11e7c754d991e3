;; args: 2
;; result: F
;; warning: OR
(LAMBDA (X) (OR (EQ X 1) (EQ X 2)))
