;; args: 100
;; result: 80
(LAMBDA (X)
  (LET (IF (EQ V (QUOTE 80)) V (NONE))
    (V SUB X (OR (QUOTE 10) (OR (QUOTE 20) (QUOTE 30))))))
