;; args: 1
;; error: IF
(LAMBDA (N) (IF (EQ N (QUOTE 0)) (QUOTE A)))
