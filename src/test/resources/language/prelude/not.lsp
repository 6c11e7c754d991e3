;; result: (F T T T)
;; warning: 'counts as false' :1:33:
;; stepper-warns
(LIST (NOT T) (NOT F) (NOT NIL) (NOT 1))
