;; flags: --notation scheme
;; result: (3 4 5 6)
(define (from n) (cons n (delay (from (+ n 1)))))
(define (take s n) (if (= n 0) '() (cons (car s) (take (force (cdr s)) (- n 1)))))
(take (from 3) 4)
