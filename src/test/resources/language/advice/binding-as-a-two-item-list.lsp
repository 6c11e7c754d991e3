;; error: binding
(LET (G (QUOTE 3)) (G (LAMBDA (X) (ADD X X))))
