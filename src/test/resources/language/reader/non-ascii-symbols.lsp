;; args: 0
;; result: (CAFÉ Λ 日本)
(LAMBDA (N) (QUOTE (CAFÉ Λ 日本)))
