;; args: 1
;; error: unclosed
(LAMBDA (X)
  (CONS X X)
