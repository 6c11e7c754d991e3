;; flags: --notation scheme
;; result: 25
(define (hyp2 a b)
  (define (sq x) (* x x))
  (define aa (sq a))
  (+ aa (sq b)))
(hyp2 3 4)
