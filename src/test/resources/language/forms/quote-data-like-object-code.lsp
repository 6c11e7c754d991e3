;; args: 0
;; result: (LDC 2 LD (0 . 0) 21 STOP AP)
;; code: (3 (2 (LDC 2 LD (0 . 0) 21 STOP AP) 5) 4 21)
(LAMBDA (X) (QUOTE (LDC 2 LD (0 . 0) 21 STOP AP)))
