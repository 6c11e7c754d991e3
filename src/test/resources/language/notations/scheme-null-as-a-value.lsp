;; flags: --notation scheme
;; error: 'null?' 'empty list'
(cons 1 null)
