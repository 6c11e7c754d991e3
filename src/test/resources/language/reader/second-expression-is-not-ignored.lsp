;; args: 1
;; error: :2:1
(LAMBDA (X) X)
(LAMBDA (Y) Y)
