;; args: 0 7
;; result: (NO NO)
;; warning: 'counts as false'
;; code: (3 (2 NIL 1 (0 . 1) 8 (2 YES 9) (2 NO 9) 13 1 (0 . 0) 8 (2 YES 9) (2 NO 9) 13 5) 4 21)
(LAMBDA (A B)
  (CONS (IF A (QUOTE YES) (QUOTE NO)) (CONS (IF B (QUOTE YES) (QUOTE NO)) (QUOTE NIL))))
