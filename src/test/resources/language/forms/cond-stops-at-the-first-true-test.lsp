;; result: SECOND
(COND (F (CAR 1)) (T 'SECOND) ((CAR 2) (CAR 3)))
