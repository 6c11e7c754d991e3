;; result: (1 2)
(FILTER (LAMBDA (X) (LEQ X 2)) '(3 1 4 2))
