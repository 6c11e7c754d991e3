;; args: A B
;; result: ((A B))
;; code: (3 (3 (1 (0 . 0) 5) 11 5) 4 21)
(LAMBDA (X Y) (CDR (LAMBDA (Z) Z)))
