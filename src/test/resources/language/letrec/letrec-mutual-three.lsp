;; args: 5
;; result: (RED GREEN BLUE RED GREEN)
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 NIL 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 0) 4 2 BLUE
;; code: 13 9) 5) 13 3 (1 (0 . 0) 2 0 14 8 (2 NIL 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 2) 4 2
;; code: GREEN 13 9) 5) 13 3 (1 (0 . 0) 2 0 14 8 (2 NIL 9) (2 NIL 1 (0 . 0) 2 1 16 13 1 (1 . 1) 4
;; code: 2 RED 13 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC R
  (R LAMBDA (N)
    (IF (EQ N (QUOTE 0)) (QUOTE NIL) (CONS (QUOTE RED) (G (SUB N (QUOTE 1))))))
  (G LAMBDA (N)
    (IF (EQ N (QUOTE 0)) (QUOTE NIL) (CONS (QUOTE GREEN) (B (SUB N (QUOTE 1))))))
  (B LAMBDA (N)
    (IF (EQ N (QUOTE 0)) (QUOTE NIL) (CONS (QUOTE BLUE) (R (SUB N (QUOTE 1)))))))
