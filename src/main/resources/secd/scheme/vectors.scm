; Vectors and records. The builtins have vector-ref, vector-set!, vector-length and list->vector.

(define-inline make-vector ((_ n fill) (%make-vector n fill)))
(define (make-vector n . fill) (%make-vector n (%option fill (%unspecified))))

(define (vector . items) (list->vector items))

; A range is an optional start and an optional end.
(define (vector->list v . range)
  (let ((start (%option range 0)) (end (%second-option range (vector-length v))))
    (%check-range v start end)
    (do ((i (- end 1) (- i 1)) (done '() (cons (vector-ref v i) done))) ((< i start) done))))

(define (%check-range v start end)
  (unless (<= 0 start end (vector-length v))
    (%complain "this start and end do not lie within the vector:" (list start end))))

(define (vector-fill! v x . range)
  (let ((start (%option range 0)) (end (%second-option range (vector-length v))))
    (%check-range v start end)
    (do ((i start (+ i 1))) ((= i end))
      (vector-set! v i x))))

(define (vector-copy v . range) (list->vector (apply vector->list v range)))

(define (vector-copy! to at from . range)
  (let ((items (apply vector->list from range)))
    (%check-range to at (+ at (length items)))
    (do ((i at (+ i 1)) (items items (cdr items))) ((null? items))
      (vector-set! to i (car items)))))

(define (vector-append . vectors) (list->vector (append-map vector->list vectors)))

(define (vector-map f v . more) (list->vector (apply map f (map vector->list (cons v more)))))

(define (vector-for-each f v . more)
  (let* ((vectors (cons v more)) (end (apply min (map vector-length vectors))))
    (do ((i 0 (+ i 1))) ((= i end))
      (apply f (map (lambda (v) (vector-ref v i)) vectors)))))

(define (string->vector s . range) (list->vector (apply string->list s range)))

(define (vector->string v . range) (list->string (apply vector->list v range)))

; What the procedures of define-record-type call when they are given something else.
(define (%wrong-record complaint x) (%fail (list complaint x)))
