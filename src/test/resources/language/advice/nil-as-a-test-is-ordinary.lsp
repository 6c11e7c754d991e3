;; args: '(1)'
;; result: SHORT
(lambda (l) (if (cdr l) 'long 'short))
