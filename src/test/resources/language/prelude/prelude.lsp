;; args: '(1 2)'
;; result: (4 2 4 2)
(LAMBDA (L) (MAP (LAMBDA (X) (MUL X (LENGTH L))) (REVERSE (APPEND L L))))
