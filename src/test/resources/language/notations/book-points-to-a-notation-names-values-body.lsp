;; error: --notation
(let (a b) (9 4) (sub a b))
