;; args: 9 2
;; result: 2
(LAMBDA (A B) (>>> A B))
