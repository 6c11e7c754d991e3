;; args: 1
;; result: (1 OK)
;; warning: argument
;; code: (3 (2 NIL 2 NIL 1 (0 . 0) 13 3 (2 OK 5) 4 13 2 NIL 2 3 13 2 2 13 1 (0 . 0) 13 3 (1 (0 .
;; code: 0) 5) 4 13 5) 4 21)
(LAMBDA (X)
  (CONS ((LAMBDA (A) A) X (QUOTE 2) (QUOTE 3))
        (CONS ((LAMBDA NIL (QUOTE OK)) X) (QUOTE NIL))))
