;; error: :1:7 clause COND
(COND (T))
