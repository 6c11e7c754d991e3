;; lib: arithmetic.lib odd.lib
;; result: (1 3 5)
(ODDS (RANGE 1 6))
