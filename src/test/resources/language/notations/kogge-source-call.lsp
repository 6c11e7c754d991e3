;; flags: --notation kogge
;; result: 5
;; code: (NIL LDC 4 CONS LDC 9 CONS LDF (LD (1 . 2) LD (1 . 1) - RTN) AP STOP)
((lambda (a b) (- a b)) 9 4)
