;; error: FROB
;; never: '(QUOTE FROB)'
(FROB (QUOTE (A)) (QUOTE B))
