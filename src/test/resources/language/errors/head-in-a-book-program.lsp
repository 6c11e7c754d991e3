;; args: '(a)'
;; error: HEAD '--dialect oxford'
(lambda (l) (head l))
