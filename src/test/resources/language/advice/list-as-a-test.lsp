;; args: '(1 2)'
;; result: SHORT
;; warning: warning '(2)'
;; stepper-warns
(lambda (l) (if (cdr l) 'long 'short))
