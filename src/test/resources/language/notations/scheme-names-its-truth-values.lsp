;; flags: --notation scheme
;; error: 'Scheme writes #t and #f'
(if t 1 2)
