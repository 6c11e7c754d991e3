;; args: FOO FOOD
;; result: (T F T F)
;; code: (3 (2 NIL 2 NIL 2 F 14 13 2 NIL 2 NIL 14 13 1 (0 . 0) 1 (0 . 1) 14 13 1 (0 . 0) 2 FOO 14
;; code: 13 5) 4 21)
(LAMBDA (A B)
  (CONS (EQ A (QUOTE FOO))
        (CONS (EQ A B)
              (CONS (EQ (QUOTE NIL) (QUOTE NIL))
                    (CONS (EQ (QUOTE NIL) (QUOTE F)) (QUOTE NIL))))))
