;; lib: arithmetic.lib
;; result: 3
;; code: (2 1 2 2 15 4 21)
(ADD 1 2)
