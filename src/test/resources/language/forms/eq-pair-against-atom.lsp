;; args: '(NIL)'
;; result: (F F F)
;; code: (3 (2 NIL 1 (0 . 0) 2 0 14 13 2 NIL 1 (0 . 0) 14 13 1 (0 . 0) 2 NIL 14 13 5) 4 21)
(LAMBDA (A)
  (CONS (EQ A (QUOTE NIL))
        (CONS (EQ (QUOTE NIL) A) (CONS (EQ A (QUOTE 0)) (QUOTE NIL)))))
