;; result: ((2 A 5) B)
'((2 A 5) B)
