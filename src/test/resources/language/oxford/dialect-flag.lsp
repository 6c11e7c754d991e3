;; flags: --dialect oxford
;; args: '(a b)'
;; result: a
(lambda (l) (head l))
