; Characters and strings. The builtins have char->integer, string-ref, string->symbol and so on.

(define (char-numeric? c) (number? (digit-value c)))
(define (char-foldcase c) (char-downcase (char-upcase c)))

(define (%char-chain holds? chars) (%chain holds? - (map char->integer chars)))
(define (%string-chain holds? strings)
  (%chain (lambda (a b) (holds? (%string-compare a b) 0)) string-length strings))

(define-inline char=? ((_ a b) (= (char->integer a) (char->integer b))))
(define-inline char<? ((_ a b) (< (char->integer a) (char->integer b))))
(define-inline char>? ((_ a b) (> (char->integer a) (char->integer b))))
(define-inline char<=? ((_ a b) (<= (char->integer a) (char->integer b))))
(define-inline char>=? ((_ a b) (>= (char->integer a) (char->integer b))))
(define (char=? . chars) (%char-chain = chars))
(define (char<? . chars) (%char-chain < chars))
(define (char>? . chars) (%char-chain > chars))
(define (char<=? . chars) (%char-chain <= chars))
(define (char>=? . chars) (%char-chain >= chars))
(define (char-ci=? . chars) (%char-chain = (map char-foldcase chars)))
(define (char-ci<? . chars) (%char-chain < (map char-foldcase chars)))
(define (char-ci>? . chars) (%char-chain > (map char-foldcase chars)))
(define (char-ci<=? . chars) (%char-chain <= (map char-foldcase chars)))
(define (char-ci>=? . chars) (%char-chain >= (map char-foldcase chars)))

(define-inline string=? ((_ a b) (= (%string-compare a b) 0)))
(define-inline string<? ((_ a b) (< (%string-compare a b) 0)))
(define-inline string>? ((_ a b) (> (%string-compare a b) 0)))
(define-inline string<=? ((_ a b) (<= (%string-compare a b) 0)))
(define-inline string>=? ((_ a b) (>= (%string-compare a b) 0)))
(define (string=? . strings) (%string-chain = strings))
(define (string<? . strings) (%string-chain < strings))
(define (string>? . strings) (%string-chain > strings))
(define (string<=? . strings) (%string-chain <= strings))
(define (string>=? . strings) (%string-chain >= strings))
(define (string-ci=? . strings) (%string-chain = (map string-foldcase strings)))
(define (string-ci<? . strings) (%string-chain < (map string-foldcase strings)))
(define (string-ci>? . strings) (%string-chain > (map string-foldcase strings)))
(define (string-ci<=? . strings) (%string-chain <= (map string-foldcase strings)))
(define (string-ci>=? . strings) (%string-chain >= (map string-foldcase strings)))

(define (make-string n . fill) (%make-string n (%option fill #\space)))

(define (string . chars) (list->string chars))

(define (list->string chars)
  (let ((made (%make-string (length chars) #\space)))
    (do ((i 0 (+ i 1)) (chars chars (cdr chars))) ((null? chars) made)
      (string-set! made i (car chars)))))

(define-inline string-append ((_ . strings) (%string-append (list . strings))))
(define (string-append . strings) (%string-append strings))

(define-inline substring ((_ s start end) (%substring s start end)))
(define (substring s start . end) (%substring s start (%option end (string-length s))))

; A range is an optional start and an optional end.
(define (%string-part s range)
  (if (null? range) s (%substring s (%option range 0) (%second-option range (string-length s)))))

(define (string-copy s . range) (string-append (%string-part s range)))

(define (string->list s . range)
  (let ((s (%string-part s range)))
    (do ((i (- (string-length s) 1) (- i 1)) (done '() (cons (string-ref s i) done)))
        ((< i 0) done))))

(define (string-copy! to at from . range)
  (let ((part (string-append (%string-part from range))))
    (do ((i (- (string-length part) 1) (- i 1))) ((< i 0))
      (string-set! to (+ at i) (string-ref part i)))))

(define (string-fill! s c . range)
  (string-copy! s (%option range 0) (make-string (string-length (%string-part s range)) c)))

(define (string-map f s . more) (list->string (apply map f (map string->list (cons s more)))))

(define (string-for-each f s . more) (apply for-each f (map string->list (cons s more))))

(define (string-upcase s) (string-map char-upcase s))
(define (string-downcase s) (string-map char-downcase s))
(define (string-foldcase s) (string-map char-foldcase s))

(define (string-null? s) (= (string-length s) 0))

(define (string-reverse s) (list->string (reverse (string->list s))))

(define (string-join strings . between)
  (let ((separator (%option between " ")))
    (if (null? strings)
        ""
        (%string-append (cdr (append-map (lambda (s) (list separator s)) strings))))))

(define (symbol-append . symbols) (string->symbol (%string-append (map symbol->string symbols))))

; Output. There are no ports, so each of these takes only what it is to write.

(define-inline (display x) (%display x))
(define-inline (write x) (%write x))
(define-inline (newline) (%display #\newline))
(define (displayln x) (display x) (newline))
(define (write-char c) (display (string c)))
(define (write-string s) (display (string-append s)))
