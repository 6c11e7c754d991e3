;; flags: --notation scheme
;; error: 1.5
'(1.5 2)
