;; flags: --notation scheme
;; error: string
(list "a b")
