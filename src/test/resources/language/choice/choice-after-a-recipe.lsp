;; result: FOUND
(LET (IF (EQ (OR 1 2) (FORCE R)) 'FOUND (NONE))
  (R DELAY (ADD 1 1)))
