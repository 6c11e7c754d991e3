;; args: 1
;; result: NO
;; warning: 'counts as false'
;; code: (3 (1 (0 . 0) 8 (2 YES 9) (2 NO 9) 5) 4 21)
(LAMBDA (X) (IF X (QUOTE YES) (QUOTE NO)))
