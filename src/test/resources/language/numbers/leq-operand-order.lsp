;; args: 2 10
;; result: (T F T)
;; code: (3 (2 NIL 1 (0 . 0) 1 (0 . 0) 20 13 1 (0 . 1) 1 (0 . 0) 20 13 1 (0 . 0) 1 (0 . 1) 20 13
;; code: 5) 4 21)
(LAMBDA (A B) (CONS (LEQ A B) (CONS (LEQ B A) (CONS (LEQ A A) (QUOTE NIL)))))
