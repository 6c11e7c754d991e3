;; result: MISSING
;; warning: warning
(if (assoc 'a '((a . 1))) 'found 'missing)
