;; flags: --notation scheme
;; result: ((#f #f #t #f) (#f #f #f #t) (#f #t #f #f) (#t #f #f #f))
(map (lambda (x) (list (pair? x) (null? x) (number? x) (symbol? x))) '(1 a () (b)))
