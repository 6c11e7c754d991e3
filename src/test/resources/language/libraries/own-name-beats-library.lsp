;; lib: shapes.lib arithmetic.lib
;; result: (MINE 9)
(LET (LIST (SQUARE 3) (AREA 3)) (SQUARE LAMBDA (X) 'MINE))
