;; error: ADD FORCE
(ADD 1 (DELAY 2))
