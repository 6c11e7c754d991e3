;; result: (3 (3))
(LIST (LET (LIST 3) (LIST LAMBDA (A) A)) (LIST 3))
