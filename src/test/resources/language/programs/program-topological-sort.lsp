;; args: '((LINK TEST PACK) (PARSE CHECK) (CHECK EMIT) (EMIT LINK) (TEST PACK) (SCAN PARSE))'
;; result: (SCAN PARSE CHECK EMIT LINK TEST PACK)
;; code: (6 2 NIL 3 (1 (0 . 1) 2 NIL 14 8 (2 F 9) (1 (0 . 0) 1 (0 . 1) 10 14 8 (2 T 9) (2 NIL 1
;; code: (0 . 1) 11 13 1 (0 . 0) 13 1 (1 . 2) 4 9) 9) 5) 13 3 (1 (0 . 1) 2 NIL 14 8 (1 (0 . 1) 9)
;; code: (1 (0 . 0) 1 (0 . 1) 10 10 14 8 (1 (0 . 1) 10 11 9) (2 NIL 1 (0 . 1) 11 13 1 (0 . 0) 13
;; code: 1 (1 . 1) 4 9) 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 0) 11 13 1
;; code: (1 . 0) 4 1 (0 . 0) 10 10 13 9) 5) 13 3 (3 (6 2 NIL 3 (2 NIL 1 (0 . 1) 13 1 (0 . 0) 13 1
;; code: (3 . 2) 4 8 (1 (0 . 1) 9) (2 NIL 1 (0 . 1) 13 2 NIL 1 (2 . 0) 13 1 (0 . 0) 13 1 (3 . 1)
;; code: 4 13 1 (1 . 0) 4 1 (0 . 0) 13 9) 5) 13 3 (1 (0 . 0) 2 NIL 14 8 (1 (0 . 1) 9) (2 NIL 2
;; code: NIL 1 (0 . 1) 13 1 (0 . 0) 10 13 1 (1 . 1) 4 13 1 (0 . 0) 11 13 1 (1 . 0) 4 9) 5) 13 3
;; code: (2 NIL 2 NIL 13 2 NIL 1 (1 . 0) 13 1 (2 . 0) 4 13 1 (0 . 0) 4 5) 7 5) 5) 7 4 21)
(LETREC (LAMBDA (G)
          (LETREC (ALL (KEYS G) (QUOTE NIL))
            (ALL LAMBDA (NS DONE)
              (IF (EQ NS (QUOTE NIL)) DONE (ALL (CDR NS) (VISIT (CAR NS) DONE))))
            (VISIT LAMBDA (N DONE)
              (IF (IN N DONE) DONE (CONS N (ALL (NEXT N G) DONE))))))
  (KEYS LAMBDA (G) (IF (EQ G (QUOTE NIL)) G (CONS (CAR (CAR G)) (KEYS (CDR G)))))
  (NEXT LAMBDA (N G)
    (IF (EQ G (QUOTE NIL))
        G
    (IF (EQ N (CAR (CAR G))) (CDR (CAR G)) (NEXT N (CDR G)))))
  (IN LAMBDA (X S)
    (IF (EQ S (QUOTE NIL)) (QUOTE F) (IF (EQ X (CAR S)) (QUOTE T) (IN X (CDR S))))))
