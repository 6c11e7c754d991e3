; The smallest knot: DOWN calls itself, so its closure must hold the frame that holds it.
; DUM makes that frame empty, and RAP fills it. Watch with: secd trace knot.lsp --to 8
;   secd run knot.lsp
; => DONE
(LETREC (DOWN 2)
  (DOWN LAMBDA (N)
    (IF (EQ N 0) 'DONE (DOWN (SUB N 1)))))
