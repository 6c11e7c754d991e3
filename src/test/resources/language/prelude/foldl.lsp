;; result: ((Z A) B)
(FOLDL (LAMBDA (DONE X) (LIST DONE X)) 'Z '(A B))
