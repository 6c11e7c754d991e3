;; args: 0
;; result: F
;; code: (3 (3 (1 (0 . 0) 5) 12 5) 4 21)
(LAMBDA (X) (ATOM (LAMBDA (Y) Y)))
