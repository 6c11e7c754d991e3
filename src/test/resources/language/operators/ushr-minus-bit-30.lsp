;; args: -1073741824 1
;; result: 1610612736
(LAMBDA (A B) (>>> A B))
