;; args: '(a)'
;; error: TAIL '--dialect oxford'
(lambda (l) (tail l))
