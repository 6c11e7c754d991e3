;; flags: --notation scheme
;; result: (2 4)
#| doubles (each one) |#
(let ([l '(1 2)] [k 2]) (map (lambda (x) (* k x)) l))
