;; args: K
;; result: (K . K)
;; code: (3 (2 NIL 3 (1 (0 . 0) 8 (1 (0 . 1) 9) (1 (0 . 2) 9) 5) 13 3 (2 NIL 2 OTHER 13 1 (1 . 0)
;; code: 1 (1 . 0) 13 13 1 (1 . 0) 12 13 1 (0 . 0) 4 5) 4 5) 4 21)
(LAMBDA (X)
  (LET (COND (ATOM X) (CONS X X) (QUOTE OTHER)) (COND LAMBDA (P A B) (IF P A B))))
