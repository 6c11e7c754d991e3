;; flags: --notation scheme
;; result: (y y y n)
(list (if '(2) 'y 'n) (if '() 'y 'n) (if 0 'y 'n) (if #f 'y 'n))
