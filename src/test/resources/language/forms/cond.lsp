;; args: 5
;; result: (MID NIL)
(LAMBDA (N)
  (LIST (COND ((LEQ N 0) 'LOW) ((LEQ N 9) 'MID) (T 'HIGH)) (COND ((EQ N 0) 'ZERO))))
