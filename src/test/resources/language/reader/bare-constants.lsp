;; args: 5
;; result: (4 A (B . 2) T F NIL)
(LAMBDA (N) (CONS (ADD N -1) (CONS 'A (CONS '(B . 2) (CONS T (CONS F (CONS () NIL)))))))
