;; result: 43
;; log: PRODUCT 42
(ADD 1 (TRACE 'PRODUCT (MUL 6 7)))
