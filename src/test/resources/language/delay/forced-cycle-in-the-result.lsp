;; result: (1 . #0=(1 . #0#))
(LETREC (FORCE (CDR ONES)) (ONES CONS 1 (DELAY ONES)))
