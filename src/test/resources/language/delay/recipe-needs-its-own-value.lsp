;; error: :1:35 'its own value'
(LETREC (FORCE X) (X DELAY (ADD 1 (FORCE X))))
