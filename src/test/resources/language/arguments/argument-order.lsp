;; args: 1 2 3
;; result: (3 1 2)
;; code: (3 (2 NIL 1 (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 13 3 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 1 (0
;; code: . 2) 13 5) 4 5) 4 21)
(LAMBDA (A B C) ((LAMBDA (P Q R) (CONS R (CONS P (CONS Q (QUOTE NIL))))) A B C))
