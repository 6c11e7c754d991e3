;; args: -1 0
;; result: 4294967295
(LAMBDA (A B) (>>> A B))
