; Numbers and text, which the page's engine handles with another class library than Java's.
(define (show . values) (for-each (lambda (x) (write x) (newline)) values))
(show 0.1 (+ 0.1 0.2) 1e21 1e22 1e23 1.5e-7 123456789.123456789 -0.0 2.2250738585072014e-308
      1.7976931348623157e308 9007199254740993.0 3.141592653589793 6.02214076e23 0.3 4.35 1e-5 8.41e21)
(show (/ 1. 3) (sqrt 2) (sqrt 16) (/ 1. 0.) (round 2.5) (round -3.5) (floor -0.5) (truncate 1e18))
(show (exact->inexact 1/3) (exact->inexact 100000000000000000000001/7) (inexact->exact 0.1)
      (exact (floor 1e25)) (+ 0.5 (expt 10 30)) (expt 2 100) (expt 2/3 -5) (expt 2. 10) (gcd 12 18)
      (number->string 255 16) (string->number "1e3") (string->number "#xff")
      (call-with-values (lambda () (exact-integer-sqrt (expt 10 41))) list) (sqrt (expt 10 40))
      (modulo -7 2) (remainder 7. -2) (max 1 2.) (exp 0) (atan 1 1) (random 1000) (random 1.))
(show "é\t\x3bb;😀" (string-length "😀é") (string-upcase "straße") (string-downcase "ÀB") #\λ #\space
      (char-upcase #\é) (char-alphabetic? #\λ) (char-numeric? #\7) (char-whitespace? #\tab)
      (string<? "a" "é") (string->symbol "a b") '|nil| (string->list "ab") (list->vector '(1 "a" #\b)))
