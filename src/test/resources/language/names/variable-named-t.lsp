;; args: F
;; result: (F NO T)
;; code: (3 (2 NIL 2 T 13 1 (0 . 0) 8 (2 YES 9) (2 NO 9) 13 1 (0 . 0) 13 5) 4 21)
(LAMBDA (T) (CONS T (CONS (IF T (QUOTE YES) (QUOTE NO)) (CONS (QUOTE T) (QUOTE NIL)))))
