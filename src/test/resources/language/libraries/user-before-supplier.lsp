;; note: Order matters only for a name that both define: the first wins.
;; lib: shapes.lib arithmetic.lib
;; result: (9 1 SHAPES)
(LIST (AREA 3) UNIT-AREA NAME)
