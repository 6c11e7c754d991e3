;; error: :1:19 NONE recipe
(OR (FORCE (DELAY (NONE))) 2)
