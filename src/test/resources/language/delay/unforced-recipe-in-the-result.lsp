;; result: (1 . #<recipe>)
(CONS 1 (DELAY 2))
