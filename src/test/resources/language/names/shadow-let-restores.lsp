;; args: OUTER
;; result: (OUTER INNER OUTER)
;; code: (3 (2 NIL 1 (0 . 0) 13 2 NIL 2 INNER 13 3 (1 (0 . 0) 5) 4 13 1 (0 . 0) 13 5) 4 21)
(LAMBDA (X) (CONS X (CONS (LET X (X QUOTE INNER)) (CONS X (QUOTE NIL)))))
