; Why the collector marks from W. CONS takes two cells: the pair, and the stack cell that
; holds it. If taking the second one collects, only W knows of the first.
; See it lost with: secd trace lost-cell.lsp --cells 38 --without-w
;   secd run lost-cell.lsp
; => (A B C)
(CONS 'A (CONS 'B (CONS 'C NIL)))
