;; result: B
;; code: (31 (32 9) (2 B 9) 4 21)
(OR (NONE) 'B)
