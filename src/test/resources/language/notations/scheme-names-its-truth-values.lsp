;; flags: --notation scheme
;; error: 'Scheme writes the truth values as #t and #f'
(if t 1 2)
