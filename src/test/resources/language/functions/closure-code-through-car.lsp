;; args: A
;; result: (1 (1 . 0) 1 (0 . 0) 13 5)
;; code: (3 (3 (1 (1 . 0) 1 (0 . 0) 13 5) 10 5) 4 21)
(LAMBDA (X) (CAR (LAMBDA (Y) (CONS Y X))))
