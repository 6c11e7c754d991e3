;; result: ((A B C) (C) (A . B))
(LIST (APPEND '(A B) '(C)) (APPEND NIL '(C)) (APPEND '(A) 'B))
