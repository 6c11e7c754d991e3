;; args: A
;; result: (T T T)
;; code: (3 (2 NIL 1 (0 . 0) 1 (0 . 0) 14 12 13 2 1 2 0 20 2 F 14 13 1 (0 . 0) 12 2 T 14 13 5) 4
;; code: 21)
(LAMBDA (X)
  (CONS (EQ (ATOM X) (QUOTE T))
    (CONS (EQ (LEQ (QUOTE 1) (QUOTE 0)) (QUOTE F)) (CONS (ATOM (EQ X X)) (QUOTE NIL)))))
