;; args: DEEP
;; result: DEEP
;; code: (3 (2 NIL 2 NIL 3 (3 (1 (2 . 0) 5) 5) 4 4 5) 4 21)
(LAMBDA (X) (((LAMBDA NIL (LAMBDA NIL X)))))
