;; result: 7
((LAMBDA () 7))
