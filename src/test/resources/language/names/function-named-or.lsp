;; args: Z
;; result: ((Z . T) (Z . F))
;; code: (3 (2 NIL 3 (1 (0 . 0) 1 (0 . 1) 13 5) 13 3 (2 NIL 2 NIL 1 (1 . 0) 13 2 F 13 1 (0 . 0) 4
;; code: 13 2 NIL 1 (1 . 0) 13 2 T 13 1 (0 . 0) 4 13 5) 4 5) 4 21)
(LAMBDA (X)
  (LET (CONS (OR (QUOTE T) X) (CONS (OR (QUOTE F) X) (QUOTE NIL)))
    (OR LAMBDA (A B) (CONS B A))))
