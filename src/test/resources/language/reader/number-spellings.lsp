;; args: 007 -0 -012
;; result: (7 0 -12 T)
;; code: (3 (2 NIL 1 (0 . 0) 2 7 14 13 1 (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 13 5) 4 21)
(LAMBDA (A B C) (CONS A (CONS B (CONS C (CONS (EQ A (QUOTE 7)) (QUOTE NIL))))))
