;; args: '((A . 1) B 2)'
;; result: (((NIL . 2) . B) 1 . A)
;; code: (6 2 NIL 3 (1 (0 . 0) 12 8 (1 (0 . 0) 9) (2 NIL 1 (0 . 0) 10 13 1 (1 . 0) 4 2 NIL 1 (0 .
;; code: 0) 11 13 1 (1 . 0) 4 13 9) 5) 13 3 (1 (0 . 0) 5) 7 4 21)
(LETREC M (M LAMBDA (X) (IF (ATOM X) X (CONS (M (CDR X)) (M (CAR X))))))
