;; note: The last operand is computed first, while the inner recipe is still unforced.
;; result: (7 7 F)
(LET (LIST (FORCE (FORCE R)) (FORCE (FORCE R)) (ATOM (FORCE R)))
  (R DELAY (DELAY 7)))
