;; args: 100000
;; result: (T F T)
;; code: (3 (2 NIL 1 (0 . 0) 1 (0 . 0) 16 2 0 14 13 1 (0 . 0) 2 1 14 13 1 (0 . 0) 2 1000 2 100 17
;; code: 14 13 5) 4 21)
(LAMBDA (A)
  (CONS (EQ A (MUL (QUOTE 1000) (QUOTE 100)))
    (CONS (EQ A (QUOTE 1)) (CONS (EQ (SUB A A) (QUOTE 0)) (QUOTE NIL)))))
