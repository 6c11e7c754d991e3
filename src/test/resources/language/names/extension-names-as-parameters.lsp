;; args: 5
;; result: 15
;; code: (3 (2 NIL 3 (1 (0 . 0) 1 (0 . 0) 15 5) 13 3 (1 (0 . 0) 1 (0 . 0) 17 5) 13 3 (1 (0 . 0) 1
;; code: (0 . 1) 16 5) 13 3 (2 NIL 2 NIL 1 (1 . 0) 13 1 (0 . 2) 4 13 2 NIL 1 (1 . 0) 13 1 (0 . 1)
;; code: 4 13 1 (0 . 0) 4 5) 4 5) 4 21)
(LAMBDA (X)
  ((LAMBDA (OR DELAY LIST) (OR (DELAY X) (LIST X)))
    (LAMBDA (A B) (SUB A B))
    (LAMBDA (A) (MUL A A))
    (LAMBDA (A) (ADD A A))))
