;; args: 1180591620717411303436 2
;; result: 3
(LAMBDA (A B) (>>> A B))
