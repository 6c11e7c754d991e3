;; args: 10
;; result: 7
;; code: (2 NIL 2 3 13 3 (3 (1 (0 . 0) 1 (1 . 0) 16 5) 5) 4 4 21)
((LAMBDA (K) (LAMBDA (X) (SUB X K))) (QUOTE 3))
