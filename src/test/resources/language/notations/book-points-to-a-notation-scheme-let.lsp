;; error: --notation
(let ((a 9) (b 4)) (- a b))
