;; args: '(1 2)'
;; result: SHORT
;; warning: warning '(2)'
(lambda (l) (if (cdr l) 'long 'short))
