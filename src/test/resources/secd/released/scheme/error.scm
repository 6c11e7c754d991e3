(define (check n) (if (< n 0) (error "The value is negative:" n) n))
(+ (check 1) (check -2))
