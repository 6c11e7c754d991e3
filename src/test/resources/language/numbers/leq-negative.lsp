;; args: -10 -2
;; result: (T F T F)
;; code: (3 (2 NIL 2 0 1 (0 . 1) 20 13 1 (0 . 0) 2 0 20 13 1 (0 . 1) 1 (0 . 0) 20 13 1 (0 . 0) 1
;; code: (0 . 1) 20 13 5) 4 21)
(LAMBDA (A B)
  (CONS (LEQ A B)
    (CONS (LEQ B A) (CONS (LEQ A (QUOTE 0)) (CONS (LEQ (QUOTE 0) B) (QUOTE NIL))))))
