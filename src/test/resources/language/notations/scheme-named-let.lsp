;; flags: --notation scheme
;; result: (1 2 3 4 5)
(let loop ((i 5) (done (quote ()))) (if (zero? i) done (loop (- i 1) (cons i done))))
