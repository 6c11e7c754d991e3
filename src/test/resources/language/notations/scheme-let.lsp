;; flags: --notation scheme
;; result: (5 4 25)
(let ((a 9) (b 4)) (let* ((a (- a b)) (c (* a a))) (list a b c)))
