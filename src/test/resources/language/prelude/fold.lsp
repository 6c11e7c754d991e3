;; result: (A (B Z))
(FOLD (LAMBDA (X REST) (LIST X REST)) 'Z '(A B))
