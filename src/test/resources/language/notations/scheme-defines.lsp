;; flags: --notation scheme
;; result: 2432902008176640000
(define base 10)
(define twice (* 2 base))
(define (fact n) (if (<= n 1) 1 (* n (fact (- n 1)))))
(fact twice)
