;; args: -1 33
;; result: 2147483647
(LAMBDA (A B) (>>> A B))
