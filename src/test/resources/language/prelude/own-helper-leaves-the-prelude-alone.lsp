;; note: The prelude's REVERSE uses the prelude's FOLDL.
;; result: (B A)
(LET (REVERSE '(A B)) (FOLDL . 'MINE))
