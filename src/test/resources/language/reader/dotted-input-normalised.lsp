;; args: '(A . (B . (C . NIL)))' '(A . (B . C))' '((A . NIL) . (NIL . NIL))'
;; result: ((A B C) (A B . C) ((A) NIL))
;; code: (3 (2 NIL 1 (0 . 2) 13 1 (0 . 1) 13 1 (0 . 0) 13 5) 4 21)
(LAMBDA (X Y Z) (CONS X (CONS Y (CONS Z (QUOTE NIL)))))
