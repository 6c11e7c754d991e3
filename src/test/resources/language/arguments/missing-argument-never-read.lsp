;; args: ONLY
;; result: ONLY
;; warning: argument
;; code: (3 (2 NIL 1 (0 . 0) 13 3 (1 (0 . 0) 5) 4 5) 4 21)
(LAMBDA (X) ((LAMBDA (A B) A) X))
