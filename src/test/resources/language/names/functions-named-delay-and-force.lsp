;; args: 1
;; result: (11 22)
;; code: (3 (2 NIL 3 (1 (0 . 0) 2 2 17 5) 13 3 (1 (0 . 0) 2 10 15 5) 13 3 (2 NIL 2 NIL 2 NIL 1 (1
;; code: . 0) 13 1 (0 . 0) 4 13 1 (0 . 1) 4 13 2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 13 5) 4 5) 4 21)
(LAMBDA (X)
  (LET (CONS (DELAY X) (CONS (FORCE (DELAY X)) (QUOTE NIL)))
    (DELAY LAMBDA (N) (ADD N (QUOTE 10)))
    (FORCE LAMBDA (N) (MUL N (QUOTE 2)))))
