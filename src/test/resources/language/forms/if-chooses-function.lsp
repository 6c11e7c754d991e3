;; args: Q
;; result: (Q)
;; code: (3 (2 NIL 1 (0 . 0) 13 1 (0 . 0) 12 8 (3 (2 NIL 1 (0 . 0) 13 5) 9) (3 (1 (0 . 0) 10 5)
;; code: 9) 4 5) 4 21)
(LAMBDA (X) ((IF (ATOM X) (LAMBDA (Y) (CONS Y (QUOTE NIL))) (LAMBDA (Y) (CAR Y))) X))
