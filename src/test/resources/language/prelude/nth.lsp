;; result: (A C)
(LIST (NTH 0 '(A B C)) (NTH 2 '(A B C)))
