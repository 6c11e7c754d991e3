;; result: (F T T T)
;; warning: 'counts as false' :1:33:
(LIST (NOT T) (NOT F) (NOT NIL) (NOT 1))
