;; args: 0
;; result: (QUOTE A)
;; code: (3 (2 (QUOTE A) 5) 4 21)
(LAMBDA (X) (QUOTE (QUOTE A)))
