;; args: 3 T
;; result: (NO . YES)
;; warning: 'counts as false'
(LAMBDA (A B) (CONS (IF A (QUOTE YES) (QUOTE NO)) (IF B (QUOTE YES) (QUOTE NO))))
