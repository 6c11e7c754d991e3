;; flags: --notation scheme
;; result: ((#F #F #T #F) (#F #F #F #T) (#F #T #F #F) (#T #F #F #F))
(map (lambda (x) (list (pair? x) (null? x) (number? x) (symbol? x))) '(1 a () (b)))
