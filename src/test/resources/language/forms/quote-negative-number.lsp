;; args: 0
;; result: -42
;; code: (3 (2 -42 5) 4 21)
(LAMBDA (X) (QUOTE -42))
