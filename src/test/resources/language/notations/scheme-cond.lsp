;; flags: --notation scheme
;; result: (minus zero plus)
(define (sign n) (cond ((< n 0) 'minus) ((> n 0) 'plus) (else 'zero)))
(map sign '(-3 0 8))
