;; flags: --notation kogge0
;; result: 3
;; code: (NIL LDC 2 CONS LDF (NIL LDC 5 CONS LDF (LD (1 . 0) LD (0 . 0) - RTN) AP RTN) AP STOP)
(let (a) (2) (let (b) (5) (- b a)))
