;; args: F
;; result: B
;; code: (3 (1 (0 . 0) 8 (2 A 9) (2 T 8 (2 B 9) (2 NIL 9) 9) 5) 4 21)
(LAMBDA (X) (COND (X 'A) (T 'B)))
