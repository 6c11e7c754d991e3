;; args: 12
;; result: 144
;; code: (6 2 NIL 3 (1 (0 . 0) 2 1 20 8 (2 NIL 1 (0 . 0) 13 1 (0 . 1) 4 9) (2 NIL 3 (2 NIL 3 (2
;; code: NIL 1 (1 . 0) 1 (0 . 0) 15 13 1 (2 . 1) 4 5) 13 1 (1 . 0) 2 2 16 13 1 (2 . 0) 4 5) 13 1
;; code: (0 . 0) 2 1 16 13 1 (1 . 0) 4 9) 5) 13 3 (3 (2 NIL 3 (1 (0 . 0) 5) 13 1 (0 . 0) 13 1 (1
;; code: . 0) 4 5) 5) 7 4 21)
;; heavy
(LETREC (LAMBDA (N) (FIB N (LAMBDA (V) V)))
  (FIB LAMBDA (N K)
    (IF (LEQ N (QUOTE 1))
        (K N)
        (FIB (SUB N (QUOTE 1))
             (LAMBDA (A) (FIB (SUB N (QUOTE 2)) (LAMBDA (B) (K (ADD A B)))))))))
