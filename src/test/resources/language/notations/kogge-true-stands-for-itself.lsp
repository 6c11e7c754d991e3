;; flags: --notation kogge
;; result: (T 2)
(list t (let ((t 2)) t))
