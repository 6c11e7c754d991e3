;; result: (NIL)
(CONS (COND) (LIST))
