;; flags: --notation scheme
;; error: 'set!'
;; never: QUOTE
(let ((x 1)) (set! x 2))
