;; result: (1 (A))
(LIST (FORCE 1) (FORCE '(A)))
