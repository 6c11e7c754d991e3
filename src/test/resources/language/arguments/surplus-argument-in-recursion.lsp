;; args: '(A B)'
;; result: 2
;; warning: LEN argument
(LETREC LEN (LEN LAMBDA (L) (IF (ATOM L) (QUOTE 0) (ADD (QUOTE 1) (LEN (CDR L) L)))))
