;; args: 2
;; result: ((P P . P) (Q Q . Q) P)
;; code: (2 NIL 3 (6 2 NIL 1 (1 . 0) 13 3 (1 (0 . 0) 2 0 14 8 (1 (1 . 1) 9) (2 NIL 1 (0 . 0) 2 1
;; code: 16 13 1 (1 . 0) 4 1 (1 . 1) 13 9) 5) 13 3 (1 (0 . 0) 5) 7 5) 13 3 (3 (2 NIL 2 NIL 2 Q 13
;; code: 1 (1 . 0) 4 13 2 NIL 2 P 13 1 (1 . 0) 4 13 3 (2 NIL 2 NIL 2 0 13 1 (0 . 0) 4 13 2 NIL 1
;; code: (1 . 0) 13 1 (0 . 1) 4 13 2 NIL 1 (1 . 0) 13 1 (0 . 0) 4 13 5) 4 5) 5) 4 4 21)
(LET
  (LAMBDA (N)
    (LET (CONS (A N) (CONS (B N) (CONS (A (QUOTE 0)) (QUOTE NIL))))
      (A MAKE (QUOTE P))
      (B MAKE (QUOTE Q))))
  (MAKE LAMBDA (TAG)
    (LETREC G
      (G LAMBDA (N) (IF (EQ N (QUOTE 0)) OWN (CONS OWN (G (SUB N (QUOTE 1))))))
      (OWN . TAG))))
