;; args: -9 2
;; result: 1073741821
(LAMBDA (A B) (>>> A B))
