;; args: 5 -12
;; result: (-7 -24 5)
;; code: (3 (2 NIL 1 (0 . 0) 2 0 15 13 1 (0 . 1) 1 (0 . 1) 15 13 1 (0 . 0) 1 (0 . 1) 15 13 5) 4
;; code: 21)
(LAMBDA (A B) (CONS (ADD A B) (CONS (ADD B B) (CONS (ADD A (QUOTE 0)) (QUOTE NIL)))))
