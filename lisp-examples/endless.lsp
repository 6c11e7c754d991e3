; Item N of the endless list of squares. By value, FROM never returns.
;   secd run --strategy need endless.lsp 20
; => 400
(DEFINE (FROM N) (CONS N (FROM (ADD N 1))))
(DEFINE (SQUARE X) (MUL X X))
(LAMBDA (N) (NTH N (MAP SQUARE (FROM 0))))
