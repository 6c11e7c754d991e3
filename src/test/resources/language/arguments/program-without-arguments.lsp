;; error: argument
(LAMBDA (X) X)
