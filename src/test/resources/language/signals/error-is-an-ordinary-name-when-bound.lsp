;; result: 2
(LET (ERROR 1) (ERROR LAMBDA (X) (ADD X 1)))
