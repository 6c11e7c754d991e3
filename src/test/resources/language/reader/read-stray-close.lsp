;; args: 1
;; error: 3 ')'
(LAMBDA (X)
  (CONS X X))
)
