; Numbers. The builtins have the rest: exact, floor, sqrt, expt, sin and so on.

(define complex? number?)
(define real? number?)
(define exact->inexact inexact)
(define inexact->exact exact)

(define-inline (integer? x) (%if-rich (%integer? x) (number? x)))

(define (rational? x) (and (number? x) (finite? x)))
(define (exact-integer? x) (%if-rich (and (integer? x) (exact? x)) (number? x)))
(define (inexact? x) (not (exact? x)))
(define (nan? x) (not (= x x)))
(define (finite? x) (= (- x x) 0))
(define (infinite? x) (not (or (finite? x) (nan? x))))

(define (positive? n) (> n 0))
(define (negative? n) (< n 0))
(define (even? n) (= (remainder n 2) 0))
(define (odd? n) (not (even? n)))

(define (add1 n) (+ n 1))
(define (sub1 n) (- n 1))
(define inc add1)
(define dec sub1)
(define 1+ add1)
(define 1- sub1)
(define (square n) (* n n))
(define (cube n) (* n n n))

; Adding 0 turns -0.0 into 0.0.
(define (abs n) (if (< n 0) (- n) (%if-rich (+ n 0) n)))

(define-inline min ((_ a b) (%min:2 a b)))
(define (min n . more) (%fold-left %min:2 (+ n) more))
(define (%min:2 a b) (%choose (if (< b a) b a) a b))

(define-inline max ((_ a b) (%max:2 a b)))
(define (max n . more) (%fold-left %max:2 (+ n) more))
(define (%max:2 a b) (%choose (if (> b a) b a) a b))

; The choice between two numbers is a float if either is, and NaN if either is.
(define-syntax %choose
  (syntax-rules ()
    ((_ choice a b)
     (%if-rich (cond ((and (exact? a) (exact? b)) choice) ((nan? b) b) (else (inexact choice)))
               choice))))

(define (modulo a b)
  (let ((r (remainder a b)))
    (if (or (= r 0) (eq? (< r 0) (< b 0))) r (+ r b))))

(define floor-remainder modulo)
(define (floor-quotient a b) (quotient (- a (modulo a b)) b))
(define (floor/ a b) (values (floor-quotient a b) (modulo a b)))
(define truncate-remainder remainder)
(define truncate-quotient quotient)
(define (truncate/ a b) (values (quotient a b) (remainder a b)))

(define (gcd . integers)
  (define (euclid a b) (if (= b 0) (abs (- a b)) (euclid b (remainder a b))))
  (%fold-left euclid 0 integers))

(define (lcm . integers)
  (%fold-left (lambda (a b) (if (= (gcd a b) 0) (* a b) (abs (* a (quotient b (gcd a b)))))) 1 integers))

(define (exact-integer-sqrt n)
  (let ((root (%integer-sqrt n))) (values root (- n (* root root)))))

; The simplest fraction that differs from x by no more than the tolerance.
(define (rationalize x tolerance)
  (define (simplest low high)
    (let ((whole (floor low)))
      (cond ((= whole low) whole)
            ((< whole (floor high)) (+ whole 1))
            (else (+ whole (/ (simplest (/ (- high whole)) (/ (- low whole)))))))))
  (let* ((low (- (exact x) (abs (exact tolerance))))
         (high (+ (exact x) (abs (exact tolerance))))
         (best (cond ((> low 0) (simplest low high))
                     ((< high 0) (- (simplest (- high) (- low))))
                     (else 0))))
    (if (and (exact? x) (exact? tolerance)) best (inexact best))))

(define-inline log ((_ x) (%log x)))
(define (log x . base) (if (null? base) (log x) (/ (log x) (log (%option base 0)))))

(define-inline atan ((_ x) (%atan x)) ((_ y x) (%atan2 y x)))
(define (atan y . x) (if (null? x) (atan y) (atan y (%option x 0))))

(define-inline number->string ((_ n) (%number->string n 10)))
(define (number->string n . base) (%number->string n (%option base 10)))

(define-inline string->number ((_ text) (%string->number text 10)))
(define (string->number text . base) (%string->number text (%option base 10)))

; Park and Miller's generator. Its state is a variable, so every run gives the same numbers.
(define %seed 1)

(define (%next-random)
  (set! %seed (remainder (* %seed 48271) 2147483647))
  (- %seed 1))

(define (random limit)
  (cond ((not (and (> limit 0) (or (inexact? limit) (integer? limit))))
         (%complain "random needs a positive integer or float, not" limit))
        ((inexact? limit) (* limit (/ (random 9007199254740992) 9007199254740992.0)))
        (else
         ; It draws far more than the limit, so that the remainder is all but even.
         (let draw ((n 0) (range 1))
           (if (> range (* limit 65536))
               (remainder n limit)
               (draw (+ (* n 2147483646) (%next-random)) (* range 2147483646)))))))
