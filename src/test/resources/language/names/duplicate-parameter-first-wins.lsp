;; args: 1 2
;; result: 1
;; warning: X
;; code: (3 (1 (0 . 0) 5) 4 21)
(LAMBDA (X X) X)
