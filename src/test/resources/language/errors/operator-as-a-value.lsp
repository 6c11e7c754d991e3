;; error: ADD LAMBDA
(FOLD ADD 0 '(1 2))
