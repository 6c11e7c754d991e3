;; args: 1
;; error: CUONT
(LAMBDA (COUNT) (ADD COUNT CUONT))
