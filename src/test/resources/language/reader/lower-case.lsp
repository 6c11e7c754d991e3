;; args: '(a b c)'
;; result: 3
(letrec len
  (len lambda (l) (if (eq l (quote nil)) (quote 0) (add (quote 1) (len (cdr l))))))
