;; error: :1:15 OR recipe
(FORCE (DELAY (OR (NONE) 2)))
