;; error: CAR NIL NTH
(NTH 2 '(A B))
