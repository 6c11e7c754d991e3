;; result: (3 . 9)
(LET (CONS (COND 1 2) (LIST 3))
  (COND LAMBDA (A B) (ADD A B))
  (LIST LAMBDA (A) (MUL A A)))
