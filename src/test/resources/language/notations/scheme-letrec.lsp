;; flags: --notation scheme
;; result: 10
(letrec ((down (lambda (n) (if (eq? n 0) 0 (+ n (down (- n 1))))))) (down 4))
