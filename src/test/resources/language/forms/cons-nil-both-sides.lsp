;; args: NIL
;; result: ((NIL) (NIL . A) (A))
;; code: (3 (2 NIL 1 (0 . 0) 2 A 13 13 2 A 1 (0 . 0) 13 13 1 (0 . 0) 1 (0 . 0) 13 13 5) 4 21)
(LAMBDA (X)
  (CONS (CONS X X) (CONS (CONS X (QUOTE A)) (CONS (CONS (QUOTE A) X) (QUOTE NIL)))))
