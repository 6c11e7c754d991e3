;; result: ((-1 0 1 2) (3) NIL)
(LIST (RANGE -1 2) (RANGE 3 3) (RANGE 3 2))
