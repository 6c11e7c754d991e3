;; args: 7 2 -7 -2
;; result: (3 -3 -3 3 0)
;; code: (3 (2 NIL 2 -1 1 (0 . 1) 18 13 1 (0 . 2) 1 (0 . 3) 18 13 1 (0 . 0) 1 (0 . 3) 18 13 1 (0
;; code: . 2) 1 (0 . 1) 18 13 1 (0 . 0) 1 (0 . 1) 18 13 5) 4 21)
(LAMBDA (A B C D)
  (CONS (DIV A B)
        (CONS (DIV C B)
              (CONS (DIV A D)
                    (CONS (DIV C D) (CONS (DIV (QUOTE -1) B) (QUOTE NIL)))))))
