; Doubles 1, N times over. By name, each DOUBLE computes its argument twice.
;   secd run sharing.lsp 12
; => 4096
(DEFINE (DOUBLE X) (ADD X X))
(DEFINE (POWER N) (IF (EQ N 0) 1 (DOUBLE (POWER (SUB N 1)))))
POWER
