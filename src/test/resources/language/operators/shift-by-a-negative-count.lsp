;; error: << negative
(<< 1 -1)
