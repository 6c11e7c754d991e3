;; args: 0
;; result: HELLO
;; code: (3 (2 HELLO 5) 4 21)
(LAMBDA (X) (QUOTE HELLO))
