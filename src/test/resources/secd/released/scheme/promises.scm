(define (from n) (cons n (delay (from (+ n 1)))))
(define (take s n) (if (= n 0) '() (cons (car s) (take (force (cdr s)) (- n 1)))))
(let ((s (from 1))) (list (take s 2) (take s 3)))
