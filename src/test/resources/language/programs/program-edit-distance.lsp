;; args: '(I N T E N T I O N)' '(E X E C U T I O N)'
;; result: 5
;; code: (6 2 NIL 3 (1 (0 . 0) 11 2 NIL 14 8 (1 (0 . 0) 10 9) (2 NIL 1 (0 . 0) 11 13 1 (1 . 4) 4
;; code: 9) 5) 13 3 (1 (0 . 0) 1 (0 . 1) 20 8 (1 (0 . 0) 9) (1 (0 . 1) 9) 5) 13 3 (1 (0 . 1) 2
;; code: NIL 14 8 (1 (0 . 1) 9) (2 NIL 2 NIL 1 (0 . 2) 10 1 (0 . 0) 1 (0 . 1) 10 14 8 (2 0 9) (2
;; code: 1 9) 15 13 2 NIL 1 (0 . 2) 11 10 13 1 (0 . 3) 13 1 (1 . 3) 4 2 1 15 13 1 (1 . 3) 4 13 1
;; code: (0 . 2) 11 13 1 (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 2) 4 9) 1 (0 . 3) 13 5) 13 3 (1 (0 .
;; code: 0) 2 NIL 14 8 (1 (0 . 2) 9) (2 NIL 2 NIL 1 (0 . 2) 10 2 1 15 13 1 (0 . 2) 13 1 (0 . 1)
;; code: 13 1 (0 . 0) 10 13 1 (1 . 2) 4 13 1 (0 . 1) 13 1 (0 . 0) 11 13 1 (1 . 1) 4 9) 5) 13 3 (1
;; code: (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 1) 2 1 15 13 1 (0 . 0) 11 13 1 (1 . 0) 4
;; code: 9) 1 (0 . 1) 13 5) 13 3 (3 (2 NIL 2 NIL 2 NIL 2 0 13 1 (0 . 1) 13 1 (1 . 0) 4 13 1 (0 .
;; code: 1) 13 1 (0 . 0) 13 1 (1 . 1) 4 13 1 (1 . 4) 4 5) 5) 7 4 21)
;; heavy
(LETREC (LAMBDA (A B) (LAST (ROWS A B (FIRST B (QUOTE 0)))))
  (FIRST LAMBDA (B N)
    (CONS N (IF (EQ B (QUOTE NIL)) B (FIRST (CDR B) (ADD N (QUOTE 1))))))
  (ROWS LAMBDA (A B R)
    (IF (EQ A (QUOTE NIL))
        R
        (ROWS (CDR A) B (STEP (CAR A) B R (ADD (CAR R) (QUOTE 1))))))
  (STEP LAMBDA (X B R LEFT)
    (CONS LEFT
          (IF (EQ B (QUOTE NIL))
              B
              (STEP X
                    (CDR B)
                    (CDR R)
                    (MIN (ADD (MIN LEFT (CAR (CDR R))) (QUOTE 1))
                         (ADD (CAR R) (IF (EQ X (CAR B)) (QUOTE 0) (QUOTE 1))))))))
  (MIN LAMBDA (A B) (IF (LEQ A B) A B))
  (LAST LAMBDA (L) (IF (EQ (CDR L) (QUOTE NIL)) (CAR L) (LAST (CDR L)))))
