;; flags: --notation scheme
;; result: (6 -5 5 1 -3 -2 3)
(list (+ 1 2 3) (- 5) (- 10 3 2) (*) (quotient -17 5) (remainder -17 5) (modulo -17 5))
