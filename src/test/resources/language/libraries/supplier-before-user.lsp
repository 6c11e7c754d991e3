;; lib: arithmetic.lib shapes.lib
;; result: (9 1 ARITHMETIC)
(LIST (AREA 3) UNIT-AREA NAME)
