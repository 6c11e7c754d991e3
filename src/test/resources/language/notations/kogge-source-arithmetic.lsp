;; flags: --notation kogge
;; result: 40
;; code: (LDC 2 LDC 7 LDC 6 * - STOP)
(- (* 6 7) 2)
