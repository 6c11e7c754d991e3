; The towers of Hanoi: the moves (from . to) that take N discs from peg A to peg C.
; MOVE is handed the moves that follow, and conses its own on the front.
;   secd run hanoi.lsp 3
; => ((A . C) (A . B) (C . B) (A . C) (B . A) (B . C) (A . C))
(LETREC (LAMBDA (N) (MOVE N 'A 'C 'B NIL))
  (MOVE LAMBDA (N FROM TO SPARE LATER)
    (IF (EQ N 0)
        LATER
        (MOVE (SUB N 1) FROM SPARE TO
              (CONS (CONS FROM TO)
                    (MOVE (SUB N 1) SPARE TO FROM LATER))))))
