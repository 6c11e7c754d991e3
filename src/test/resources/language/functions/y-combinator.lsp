;; args: 15
;; result: 610
;; code: (2 NIL 3 (2 NIL 3 (2 NIL 3 (2 NIL 1 (0 . 0) 13 2 NIL 1 (1 . 0) 13 1 (1 . 0) 4 4 5) 13 1
;; code: (1 . 0) 4 5) 13 3 (2 NIL 3 (2 NIL 1 (0 . 0) 13 2 NIL 1 (1 . 0) 13 1 (1 . 0) 4 4 5) 13 1
;; code: (1 . 0) 4 5) 4 5) 13 3 (2 NIL 3 (3 (1 (0 . 0) 2 1 20 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 0) 2
;; code: 1 16 13 1 (1 . 0) 4 2 NIL 1 (0 . 0) 2 2 16 13 1 (1 . 0) 4 15 9) 5) 5) 13 1 (0 . 0) 4 5)
;; code: 4 4 21)
;; heavy
(LET (Y (LAMBDA (SELF)
          (LAMBDA (N)
            (IF (LEQ N (QUOTE 1))
                N
                (ADD (SELF (SUB N (QUOTE 1))) (SELF (SUB N (QUOTE 2))))))))
  (Y LAMBDA (G)
    ((LAMBDA (X) (G (LAMBDA (V) ((X X) V))))
     (LAMBDA (X) (G (LAMBDA (V) ((X X) V)))))))
