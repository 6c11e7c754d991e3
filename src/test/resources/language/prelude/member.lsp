;; result: (T T F)
(LIST (MEMBER 'B '(A B)) (MEMBER '(B) '(A (B))) (MEMBER 'C '(A B)))
