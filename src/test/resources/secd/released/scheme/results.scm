(define (square x) (* x x))
(square 3)
(cons 'one (square 4))
(square 5)
