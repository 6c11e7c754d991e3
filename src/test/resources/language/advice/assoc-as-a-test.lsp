;; result: MISSING
;; warning: warning
;; stepper-warns
(if (assoc 'a '((a . 1))) 'found 'missing)
