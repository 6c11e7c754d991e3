;; args: 20000
;; result: 200010000
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 0 9) (1 (0 . 0) 2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4
;; code: 15 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
;; heavy
(LETREC SUM
  (SUM LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE 0) (ADD N (SUM (SUB N (QUOTE 1)))))))
