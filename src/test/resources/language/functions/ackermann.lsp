;; args: 3 4
;; result: 125
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (1 (0 . 1) 2 1 15 9) (1 (0 . 1) 2 0 14 8 (2 NIL 2 1 13 1
;; code: (0 . 0) 2 1 16 13 1 (1 . 0) 4 9) (2 NIL 2 NIL 1 (0 . 1) 2 1 16 13 1 (0 . 0) 13 1 (1 . 0)
;; code: 4 13 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4 9) 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
;; heavy
(LETREC A
  (A LAMBDA (M N)
    (IF (EQ M (QUOTE 0))
      (ADD N (QUOTE 1))
      (IF (EQ N (QUOTE 0))
        (A (SUB M (QUOTE 1)) (QUOTE 1))
        (A (SUB M (QUOTE 1)) (A M (SUB N (QUOTE 1))))))))
