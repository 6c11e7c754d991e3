;; result: (1 A)
;; code: (2 NIL 2 A 13 2 1 13 4 21)
(LIST 1 'A)
