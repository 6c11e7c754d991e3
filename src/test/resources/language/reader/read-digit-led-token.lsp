;; args: '(2ND LAST)'
;; result: (LAST)
(LAMBDA (L) (CDR L))
