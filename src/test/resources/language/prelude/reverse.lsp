;; result: ((D (B C) A) NIL)
(LIST (REVERSE '(A (B C) D)) (REVERSE NIL))
