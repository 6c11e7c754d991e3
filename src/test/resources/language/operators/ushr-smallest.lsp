;; args: -2147483648 1
;; result: 1073741824
(LAMBDA (A B) (>>> A B))
