(define (same? a b) (eq? a b))
(list (same? 'a 'a) (pair? '(1)) (equal? '(1 (b)) '(1 (b))) (list? 5))
