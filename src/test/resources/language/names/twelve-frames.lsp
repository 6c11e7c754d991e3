;; args: 0
;; result: (0 1 6 11)
;; code: (3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13
;; code: 3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3
;; code: (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3
;; code: (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 2 1 15 13 3 (2 NIL 1 (0 . 0) 13 1 (5 . 0)
;; code: 13 1 (10 . 0) 13 1 (11 . 0) 13 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5) 4 5)
;; code: 4 21)
(LAMBDA (A)
  (LET (LET (LET (LET (LET (LET (LET (LET (LET (LET (LET (CONS
                                                           A
                                                           (CONS
                                                             B
                                                             (CONS
                                                               G
                                                               (CONS L (QUOTE NIL)))))
                                                      (L ADD K (QUOTE 1)))
                                                 (K ADD J (QUOTE 1)))
                                            (J ADD I (QUOTE 1)))
                                       (I ADD H (QUOTE 1)))
                                  (H ADD G (QUOTE 1)))
                             (G ADD Z (QUOTE 1)))
                        (Z ADD E (QUOTE 1)))
                   (E ADD D (QUOTE 1)))
              (D ADD C (QUOTE 1)))
         (C ADD B (QUOTE 1)))
    (B ADD A (QUOTE 1))))
