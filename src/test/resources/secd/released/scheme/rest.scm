(define (tail a . more) (cons more a))
(define all (lambda items items))
(list (tail 1 2 3) (tail 4) (all 5 6))
