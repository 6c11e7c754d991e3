;; result: (3 0)
(LIST (LENGTH '(A (B C) D)) (LENGTH NIL))
