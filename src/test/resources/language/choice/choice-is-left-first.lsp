;; args: 1
;; result: LEFT
(LAMBDA (X) (OR (NONE) (OR 'LEFT 'RIGHT)))
