;; args: '(1 2)' '(1 2)'
;; result: F
;; code: (3 (1 (0 . 0) 1 (0 . 1) 14 5) 4 21)
(LAMBDA (A B) (EQ A B))
