;; flags: --notation scheme
;; result: (Y Y Y N)
(list (if '(2) 'y 'n) (if '() 'y 'n) (if 0 'y 'n) (if #f 'y 'n))
