;; args: 1073741824 1
;; result: 536870912
(LAMBDA (A B) (>>> A B))
