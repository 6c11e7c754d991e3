; notation: scheme
; The subsets of a list, in Scheme's syntax.
;   secd run scheme.lsp
; => (() (b) (a) (a b))
(define (subsets items)
  (if (null? items)
      '(())
      (let ((rest (subsets (cdr items))))
        (append rest (map (lambda (set) (cons (car items) set)) rest)))))

(subsets '(a b))
