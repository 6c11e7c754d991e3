; Pairs and lists. %map:1 is the common case of map, and views show it under that name.
; A name that ends in :plain serves a program that has only integers, symbols and lists that never
; change, and needs no instruction beyond the book's.

(define true #t)
(define false #f)
(define nil '())
(define empty '())
(define empty? null?)
(define cons? pair?)
(define rest cdr)
(define first car)
(define second cadr)
(define third caddr)

(define (boolean? x) (or (eq? x #t) (eq? x #f)))

(define (boolean=? a b . more) (%same? boolean? "boolean=? needs a truth value, not" a (cons b more)))

(define (symbol=? a b . more) (%same? symbol? "symbol=? needs a symbol, not" a (cons b more)))

(define (%same? right? complaint a others)
  (cond ((not (right? a)) (%fail (list complaint a)))
        ((null? others) #t)
        (else (and (%same? right? complaint (car others) (cdr others)) (eq? a (car others))))))

(define-inline (equal? a b) (%if-rich (%equal? a b) (%equal?:plain a b)))

(define (%equal?:plain a b)
  (cond ((atom a) (eq? a b))
        ((atom b) #f)
        (else (and (equal? (car a) (car b)) (equal? (cdr a) (cdr b))))))

(define-inline (list? x) (%if-rich (number? (%list-length x)) (%list?:plain x)))

(define (%list?:plain x) (if (atom x) (null? x) (list? (cdr x))))

(define-inline (length l) (%if-rich (%length:rich l) (%length:plain l)))

(define (%length:rich l)
  (let ((n (%list-length l))) (if (number? n) n (%complain "length needs a list, not" l))))

(define (%length:plain l)
  (let next ((l l) (n 0)) (if (null? l) n (next (cdr l) (+ n 1)))))

(define-inline append
  ((_) '())
  ((_ a) a)
  ((_ a . more) (%append:2 a (append . more))))

(define (append . lists)
  (let join ((lists lists))
    (cond ((null? lists) '())
          ((null? (cdr lists)) (car lists))
          (else (append (car lists) (join (cdr lists)))))))

(define (%append:2 a b) (if (null? a) b (cons (car a) (append (cdr a) b))))

(define (append! . lists)
  (let join ((lists lists))
    (cond ((null? lists) '())
          ((null? (cdr lists)) (car lists))
          ((null? (car lists)) (join (cdr lists)))
          (else (set-cdr! (last-pair (car lists)) (join (cdr lists))) (car lists)))))

(define (reverse l)
  (let next ((l l) (done '())) (if (null? l) done (next (cdr l) (cons (car l) done)))))

(define (list-tail l k) (if (= k 0) l (list-tail (cdr l) (- k 1))))
(define drop list-tail)

(define (list-head l k) (if (= k 0) '() (cons (car l) (list-head (cdr l) (- k 1)))))
(define take list-head)

(define (list-ref l k) (car (list-tail l k)))

(define (list-set! l k x) (set-car! (list-tail l k) x))

(define (last-pair l) (if (and (not (null? l)) (pair? (cdr l))) (last-pair (cdr l)) l))

(define (last l) (car (last-pair l)))

(define (list-copy l) (if (pair? l) (cons (car l) (list-copy (cdr l))) l))

(define (cons* item . more) (if (null? more) item (cons item (apply cons* more))))

(define (make-list n . fill)
  (let ((item (%option fill '())))
    (let next ((n (%count "make-list" n)) (done '()))
      (if (= n 0) done (next (- n 1) (cons item done))))))

(define (iota count . options)
  (let ((start (%option options 0)) (step (%second-option options 1)))
    (let next ((i (- (%count "iota" count) 1)) (done '()))
      (if (< i 0) done (next (- i 1) (cons (+ start (* i step)) done))))))

; Optional arguments

(define (%option options default)
  (cond ((null? options) default)
        ((null? (cdr options)) (car options))
        ((null? (cddr options)) (car options))
        (else (%complain "there are too many arguments:" options))))

(define (%second-option options default)
  (if (null? options) default (%option (cdr options) default)))

(define (%count who n)
  (if (and (exact-integer? n) (>= n 0))
      n
      (%fail (list (string-append who " needs a count, not") n))))

; Searching

(define (memq x l) (cond ((null? l) #f) ((eq? x (car l)) l) (else (memq x (cdr l)))))
(define memv memq)

(define-inline member ((_ x l) (%member:2 x l)))

(define (member x l . test)
  (let ((same? (%option test equal?)))
    (let next ((l l)) (cond ((null? l) #f) ((same? x (car l)) l) (else (next (cdr l)))))))

(define (%member:2 x l)
  (cond ((null? l) #f)
        ((equal? x (car l)) l)
        (else (member x (cdr l)))))

(define (assq key pairs)
  (cond ((null? pairs) #f)
        ((eq? key (caar pairs)) (car pairs))
        (else (assq key (cdr pairs)))))
(define assv assq)

(define-inline assoc ((_ key pairs) (%assoc:2 key pairs)))

(define (assoc key pairs . test)
  (let ((same? (%option test equal?)))
    (let next ((pairs pairs))
      (cond ((null? pairs) #f)
            ((same? key (caar pairs)) (car pairs))
            (else (next (cdr pairs)))))))

(define (%assoc:2 key pairs)
  (cond ((null? pairs) #f)
        ((equal? key (caar pairs)) (car pairs))
        (else (assoc key (cdr pairs)))))

(define (list-index match? l . more)
  (let next ((lists (cons l more)) (i 0))
    (cond ((%ended? lists) #f)
          ((apply match? (%heads lists)) i)
          (else (next (%tails lists) (+ i 1))))))

(define (any test l . more)
  (let next ((lists (cons l more)))
    (and (not (%ended? lists)) (or (apply test (%heads lists)) (next (%tails lists))))))

(define (every test l . more)
  (let next ((lists (cons l more)) (last #t))
    (if (or (not last) (%ended? lists)) last (next (%tails lists) (apply test (%heads lists))))))

; Going through lists. With several, each of these stops at the end of the shortest.

(define (%heads lists) (if (null? lists) '() (cons (caar lists) (%heads (cdr lists)))))

(define (%tails lists) (if (null? lists) '() (cons (cdar lists) (%tails (cdr lists)))))

(define (%ended? lists) (if (null? lists) #f (or (null? (car lists)) (%ended? (cdr lists)))))

(define-inline map ((_ f l) (%map:1 f l)))

(define (map f l . more)
  (if (null? more)
      (map f l)
      (let next ((lists (cons l more)))
        (if (%ended? lists) '() (cons (apply f (%heads lists)) (next (%tails lists)))))))

(define (%map:1 f l) (if (null? l) '() (cons (f (car l)) (map f (cdr l)))))

(define-inline for-each ((_ f l) (%for-each:1 f l)))

(define (for-each f l . more)
  (let next ((lists (cons l more)))
    (unless (%ended? lists)
      (apply f (%heads lists))
      (next (%tails lists)))))

(define (%for-each:1 f l)
  (unless (null? l)
    (f (car l))
    (for-each f (cdr l))))

(define (append-map f l . more) (apply append (apply map f l more)))

(define (filter keep? l)
  (cond ((null? l) '())
        ((keep? (car l)) (cons (car l) (filter keep? (cdr l))))
        (else (filter keep? (cdr l)))))

(define (delete x l) (filter (lambda (item) (not (equal? x item))) l))

(define (delete-duplicates l . test)
  (let ((same? (%option test equal?)))
    (let next ((l l))
      (if (null? l)
          '()
          (cons (car l) (next (filter (lambda (item) (not (same? (car l) item))) (cdr l))))))))

(define (%fold-left f done l) (if (null? l) done (%fold-left f (f done (car l)) (cdr l))))

(define (%fold:1 f done l) (if (null? l) done (%fold:1 f (f (car l) done) (cdr l))))

(define (fold f done l . more)
  (if (null? more)
      (%fold:1 f done l)
      (%fold:1 (lambda (items done) (apply f (append items (list done)))) done (apply map list l more))))
(define foldl fold)

(define (fold-right f done l . more)
  (if (null? more)
      (%fold:1 f done (reverse l))
      (fold-right (lambda (items done) (apply f (append items (list done)))) done (apply map list l more))))
(define foldr fold-right)

(define (reduce f none l) (if (null? l) none (%fold:1 f (car l) (cdr l))))

; A stable merge sort, of a list or a vector.
(define (sort items less?)
  (define (merge a b)
    (cond ((null? a) b)
          ((null? b) a)
          ((less? (car b) (car a)) (cons (car b) (merge a (cdr b))))
          (else (cons (car a) (merge (cdr a) b)))))
  (define (sort-first n l)
    (cond ((= n 0) '())
          ((= n 1) (list (car l)))
          (else (let ((half (quotient n 2)))
                  (merge (sort-first half l) (sort-first (- n half) (list-tail l half)))))))
  (if (vector? items)
      (list->vector (sort (vector->list items) less?))
      (sort-first (length items) items)))

; Streams, as in SICP

(define the-empty-stream '())
(define stream-null? null?)
(define stream-car car)
(define (stream-cdr stream) (force (cdr stream)))
