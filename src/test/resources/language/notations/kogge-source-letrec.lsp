;; flags: --notation kogge
;; result: 3
;; code: (DUM NIL LDF (LD (1 . 1) NULL SEL (LDC 0 JOIN) (NIL LD (1 . 1) CDR CONS LD (2 . 1) AP LDC 1 + JOIN) RTN) CONS LDF (NIL LDC (A B C) CONS LD (1 . 1) AP RTN) RAP STOP)
(letrec (len) ((lambda (l) (if (null l) 0 (+ 1 (len (cdr l)))))) (len (quote (a b c))))
