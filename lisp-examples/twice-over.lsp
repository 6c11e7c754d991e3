; Walks a tree of depth N twice. By name, the tree is built anew for each walk, and never kept.
;   secd run --strategy name twice-over.lsp 10
; => (1024 1024)
(DEFINE (TREE N) (IF (EQ N 0) 'LEAF (CONS (TREE (SUB N 1)) (TREE (SUB N 1)))))
(DEFINE (LEAVES X) (IF (ATOM X) 1 (ADD (LEAVES (CAR X)) (LEAVES (CDR X)))))
(LAMBDA (N) (LET (LIST (LEAVES BIG) (LEAVES BIG)) (BIG TREE N)))
