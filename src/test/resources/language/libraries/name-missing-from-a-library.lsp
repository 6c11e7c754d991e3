;; lib: shapes.lib
;; error: shapes.lib:2:23 SQUARE 'not defined'
(AREA 3)
