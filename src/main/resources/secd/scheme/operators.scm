; The procedures whose calls compile to instructions. %car is the instruction CAR.
;
; (define-inline (name parameter ...) body) defines a procedure, and has its calls replaced by the
; body, which must use each parameter once and in order. (define-inline name rule ...) gives the
; rules of syntax-rules for the calls alone; a call that none fits goes to the define of that name.

(define-inline (cons a b) (%cons a b))
(define-inline (car x) (%car x))
(define-inline (cdr x) (%cdr x))
(define-inline (set-car! pair x) (%set-car pair x))
(define-inline (set-cdr! pair x) (%set-cdr pair x))
(define-inline (caar x) (car (car x)))
(define-inline (cadr x) (car (cdr x)))
(define-inline (cdar x) (cdr (car x)))
(define-inline (cddr x) (cdr (cdr x)))
(define-inline (caaar x) (car (caar x)))
(define-inline (caadr x) (car (cadr x)))
(define-inline (cadar x) (car (cdar x)))
(define-inline (caddr x) (car (cddr x)))
(define-inline (cdaar x) (cdr (caar x)))
(define-inline (cdadr x) (cdr (cadr x)))
(define-inline (cddar x) (cdr (cdar x)))
(define-inline (cdddr x) (cdr (cddr x)))
(define-inline (caaaar x) (car (caaar x)))
(define-inline (caaadr x) (car (caadr x)))
(define-inline (caadar x) (car (cadar x)))
(define-inline (caaddr x) (car (caddr x)))
(define-inline (cadaar x) (car (cdaar x)))
(define-inline (cadadr x) (car (cdadr x)))
(define-inline (caddar x) (car (cddar x)))
(define-inline (cadddr x) (car (cdddr x)))
(define-inline (cdaaar x) (cdr (caaar x)))
(define-inline (cdaadr x) (cdr (caadr x)))
(define-inline (cdadar x) (cdr (cadar x)))
(define-inline (cdaddr x) (cdr (caddr x)))
(define-inline (cddaar x) (cdr (cdaar x)))
(define-inline (cddadr x) (cdr (cdadr x)))
(define-inline (cdddar x) (cdr (cddar x)))
(define-inline (cddddr x) (cdr (cdddr x)))

(define-inline list
  ((_) '())
  ((_ item . more) (cons item (list . more))))
(define (list . items) items)

(define-inline (eqv? a b) (%eq a b))
(define eq? eqv?)
(define eq eqv?)
(define-inline (not x) (if x #f #t))
(define-inline (null? x) (%null x))
(define-inline (null x) (%null x))
(define-inline (atom x) (%atom x))
(define-inline (pair? x) (not (%atom x)))
(define-inline (number? x) (%number x))

; To the machine, the empty list and the truth values are symbols too.
(define-inline (symbol? x)
  (let ((value x))
    (cond ((eq? value #f) #f) ((eq? value #t) #f) ((eq? value '()) #f) (else (%symbol value)))))

(define-inline (force promise) (%ap0 promise))
(define-inline (trace label x) (%trace label x))

(define-inline error
  ((_ item more ...) (%error (list (%message item) (%message more) ...))))
(define (error item . more) (%error (cons item more)))

(define-inline +
  ((_) 0)
  ((_ a) (%sub a 0))
  ((_ a b) (%add a b))
  ((_ a b . more) (+ (%add a b) . more)))
(define (+ . numbers) (if (null? numbers) 0 (%combine (lambda (a b) (+ a b)) numbers)))

(define-inline *
  ((_) 1)
  ((_ a) (%mul 1 a))
  ((_ a b) (%mul a b))
  ((_ a b . more) (* (%mul a b) . more)))
(define (* . numbers) (if (null? numbers) 1 (%combine (lambda (a b) (* a b)) numbers)))

(define-inline -
  ((_ a) (%sub 0 a))
  ((_ a b) (%sub a b))
  ((_ a b . more) (- (%sub a b) . more)))
(define (- a . more) (if (null? more) (- a) (%fold-left (lambda (a b) (- a b)) a more)))

(define-inline /
  ((_ a) (%/ 1 a))
  ((_ a b) (%/ a b))
  ((_ a b . more) (/ (%/ a b) . more)))
(define (/ a . more) (if (null? more) (/ a) (%fold-left (lambda (a b) (/ a b)) a more)))

(define-inline (quotient a b) (%div a b))
(define-inline (remainder a b) (%rem a b))

; NUM= becomes EQ where both operands are sure to be integers.
(define-inline =
  ((_ a b) (%num= a b))
  ((_ a b c) (let ((x a) (y b) (z c)) (and (= x y) (= y z)))))
(define (= . numbers) (%chain (lambda (a b) (= a b)) (lambda (a) (+ a)) numbers))

(define-inline <
  ((_ a b) (%lt a b))
  ((_ a b c) (let ((x a) (y b) (z c)) (and (< x y) (< y z)))))
(define (< . numbers) (%chain (lambda (a b) (< a b)) (lambda (a) (+ a)) numbers))

(define-inline >
  ((_ a b) (%gt a b))
  ((_ a b c) (let ((x a) (y b) (z c)) (and (> x y) (> y z)))))
(define (> . numbers) (%chain (lambda (a b) (> a b)) (lambda (a) (+ a)) numbers))

(define-inline <=
  ((_ a b) (%leq a b))
  ((_ a b c) (let ((x a) (y b) (z c)) (and (<= x y) (<= y z)))))
(define (<= . numbers) (%chain (lambda (a b) (<= a b)) (lambda (a) (+ a)) numbers))

(define-inline >=
  ((_ a b) (%geq a b))
  ((_ a b c) (let ((x a) (y b) (z c)) (and (>= x y) (>= y z)))))
(define (>= . numbers) (%chain (lambda (a b) (>= a b)) (lambda (a) (+ a)) numbers))

(define-inline (zero? n) (= n 0))

(define (%combine f numbers) (%fold-left f (+ (car numbers)) (cdr numbers)))

; Whether the test holds of each item and the next. check faults on an item of the wrong kind.
(define (%chain holds? check items)
  (cond ((null? items) #t)
        ((null? (cdr items)) (check (car items)) #t)
        (else (and (holds? (car items) (cadr items)) (%chain holds? check (cdr items))))))
