;; result: ((B . 2) ((C) . 4) NIL)
(LET (LIST (ASSOC 'B PAIRS) (ASSOC '(C) PAIRS) (ASSOC 'D PAIRS))
  (PAIRS . '((A . 1) (B . 2) (B . 3) ((C) . 4))))
