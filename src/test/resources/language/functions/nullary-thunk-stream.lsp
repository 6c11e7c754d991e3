;; args: 6
;; result: (1 2 4 8 16 32)
;; code: (6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (2 NIL 9) (2 NIL 2 NIL 1 (0 . 1) 11 4 13 1 (0 . 0) 2 1 16
;; code: 13 1 (1 . 1) 4 1 (0 . 1) 10 13 9) 5) 13 3 (3 (2 NIL 1 (1 . 0) 2 2 17 13 1 (2 . 0) 4 5) 1
;; code: (0 . 0) 13 5) 13 3 (3 (2 NIL 2 NIL 2 1 13 1 (1 . 0) 4 13 1 (0 . 0) 13 1 (1 . 1) 4 5) 5)
;; code: 7 4 21)
(LETREC (LAMBDA (N) (TAKE N (FROM (QUOTE 1))))
  (FROM LAMBDA (K) (CONS K (LAMBDA NIL (FROM (MUL K (QUOTE 2))))))
  (TAKE LAMBDA (N S)
    (IF (EQ N (QUOTE 0))
        (QUOTE NIL)
        (CONS (CAR S) (TAKE (SUB N (QUOTE 1)) ((CDR S)))))))
