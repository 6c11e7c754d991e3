; A closure is code with the environment it was made in. ADDER has returned by
; the time that ADD3 is called, yet the frame that holds N lives on.
;   secd run closure.lsp 10
; => 16
(LET (LAMBDA (X)
       (LET ((TWICE ADD3) X)
         (ADD3 ADDER 3)))
  (ADDER LAMBDA (N) (LAMBDA (X) (ADD X N)))
  (TWICE LAMBDA (G) (LAMBDA (X) (G (G X)))))
