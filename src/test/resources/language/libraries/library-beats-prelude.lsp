;; lib: odd.lib
;; result: MINE
(LENGTH '(A))
