;; result: A
;; code: (22 (2 A 23) 24 4 21)
(FORCE (DELAY 'A))
