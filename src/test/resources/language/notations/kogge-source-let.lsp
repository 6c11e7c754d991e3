;; flags: --notation kogge
;; result: 4
;; code: (NIL LDC 4 CONS LDC 9 CONS LDF (LD (1 . 2) LD (1 . 1) < SEL (LD (1 . 1) JOIN) (LD (1 . 2) JOIN) RTN) AP STOP)
(let (a b) (9 4) (if (< a b) a b))
