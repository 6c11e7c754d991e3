;; args: L R
;; result: (R L)
;; code: (2 NIL 3 (2 NIL 3 (1 (0 . 1) 5) 13 1 (0 . 0) 4 5) 13 3 (2 NIL 3 (1 (0 . 0) 5) 13 1 (0 .
;; code: 0) 4 5) 13 3 (3 (2 NIL 1 (1 . 1) 13 1 (1 . 0) 13 1 (0 . 0) 4 5) 5) 13 3 (3 (2 NIL 2 NIL
;; code: 1 (0 . 1) 13 1 (0 . 0) 13 1 (1 . 0) 4 13 3 (2 NIL 2 NIL 1 (0 . 0) 13 1 (2 . 1) 4 13 2
;; code: NIL 1 (0 . 0) 13 1 (2 . 2) 4 13 5) 4 5) 5) 4 4 21)
(LET (LAMBDA (A B) (LET (CONS (SND P) (CONS (FST P) (QUOTE NIL))) (P PAIR A B)))
  (PAIR LAMBDA (A B) (LAMBDA (K) (K A B)))
  (FST LAMBDA (P) (P (LAMBDA (A B) A)))
  (SND LAMBDA (P) (P (LAMBDA (A B) B))))
