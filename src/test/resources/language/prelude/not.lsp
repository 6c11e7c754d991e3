;; result: (F T T T)
(LIST (NOT T) (NOT F) (NOT NIL) (NOT 1))
