;; result: 0
;; heavy
(LETREC (LOOP 200 0) (LOOP LAMBDA (N A) (IF (EQ N 0) A (LOOP (SUB N 1) (ADD A (G (DELAY (DELAY 5))))))) (G LAMBDA (R) (IF (EQ (FORCE (FORCE R)) 5) (H R) 0)) (H LAMBDA (R) (IF (EQ (FORCE R) 5) (IF (ATOM R) 1 0) 0)))
