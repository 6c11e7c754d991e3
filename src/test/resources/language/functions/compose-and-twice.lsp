;; args: 5
;; result: (11 12 80)
;; code: (2 NIL 3 (1 (0 . 0) 2 2 17 5) 13 3 (1 (0 . 0) 2 1 15 5) 13 3 (3 (2 NIL 2 NIL 1 (0 . 0)
;; code: 13 1 (1 . 0) 4 13 1 (1 . 0) 4 5) 5) 13 3 (3 (2 NIL 2 NIL 1 (0 . 0) 13 1 (1 . 1) 4 13 1
;; code: (1 . 0) 4 5) 5) 13 3 (3 (2 NIL 2 NIL 1 (0 . 0) 13 2 NIL 1 (1 . 3) 13 2 NIL 1 (1 . 1) 13
;; code: 1 (1 . 1) 4 4 4 13 2 NIL 1 (0 . 0) 13 2 NIL 1 (1 . 2) 13 1 (1 . 3) 13 1 (1 . 0) 4 4 13 2
;; code: NIL 1 (0 . 0) 13 2 NIL 1 (1 . 3) 13 1 (1 . 2) 13 1 (1 . 0) 4 4 13 5) 5) 4 4 21)
(LET
  (LAMBDA (X)
    (CONS ((COMPOSE INC DBL) X)
      (CONS ((COMPOSE DBL INC) X) (CONS (((TWICE TWICE) DBL) X) (QUOTE NIL)))))
  (COMPOSE LAMBDA (G H) (LAMBDA (X) (G (H X))))
  (TWICE LAMBDA (G) (LAMBDA (X) (G (G X))))
  (INC LAMBDA (X) (ADD X (QUOTE 1)))
  (DBL LAMBDA (X) (MUL X (QUOTE 2))))
