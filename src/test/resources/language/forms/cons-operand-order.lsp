;; args: A B
;; result: (A . B)
;; code: (3 (1 (0 . 1) 1 (0 . 0) 13 5) 4 21)
(LAMBDA (X Y) (CONS X Y))
