; Sets as lists, with their tests: secd test lisp-examples/tests/sets.lsp
(DEFINE (HAS X S) (COND ((NULL S) F) ((EQ X (CAR S)) T) (T (HAS X (CDR S)))))
(DEFINE (UNION A B) (APPEND (FILTER (LAMBDA (X) (NOT (HAS X B))) A) B))
(DEFINE (CHOOSE S) (IF (NULL S) (ERROR 'EMPTY 'SET) (CAR S)))

(EXPECT (HAS 'B '(A B)) T)
(EXPECT (UNION '(A B) '(B C)) (A B C))
(EXPECT-ERROR (CHOOSE NIL))
