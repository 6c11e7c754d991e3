;; args: 3
;; result: FOUND
;; code: (3 (6 2 NIL 2 FOUND 13 6 2 NIL 3 (1 (0 . 0) 2 0 14 8 (1 (2 . 1) 9) (2 NIL 1 (0 . 0) 2 1
;; code: 16 13 1 (1 . 0) 4 9) 5) 13 3 (1 (0 . 0) 5) 7 13 3 (2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 5) 7
;; code: 5) 4 21)
(LAMBDA (X)
  (LETREC (OUT X)
    (OUT LETREC IN (IN LAMBDA (N) (IF (EQ N (QUOTE 0)) K (IN (SUB N (QUOTE 1))))))
    (K QUOTE FOUND)))
