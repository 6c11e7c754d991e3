;; result: ((1 4 9) NIL)
(LIST (MAP (LAMBDA (X) (MUL X X)) '(1 2 3)) (MAP LENGTH NIL))
