;; flags: --notation scheme
;; result: (6 (a b) (1 2))
(define (fold f z l) (if (null? l) z (f (car l) (fold f z (cdr l)))))
(list (fold + 0 '(1 2 3)) (fold cons '() '(a b)) (map car '((1) (2))))
