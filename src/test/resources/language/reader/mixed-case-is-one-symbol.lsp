;; args: fig
;; result: (T . FIG)
(Lambda (item) (Cons (Eq ITEM (Quote Fig)) Item))
