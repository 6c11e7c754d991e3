;; result: (T F F F)
(LIST (NULL NIL) (NULL '(A)) (NULL 'A) (NULL F))
