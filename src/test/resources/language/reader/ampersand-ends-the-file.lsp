;; args: 9
;; result: 81
(LAMBDA (X) (MUL X X))& (3 notes follow
