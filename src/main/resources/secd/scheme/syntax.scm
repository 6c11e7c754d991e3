; Scheme's derived forms. A name that starts with % is for the library alone.
; A pattern that ends in a dot and a name takes the rest of a list without copying it.

(define-syntax and
  (syntax-rules ()
    ((_) #t)
    ((_ test) test)
    ((_ test . more) (if test (and . more) #f))))

(define-syntax or
  (syntax-rules ()
    ((_) #f)
    ((_ test) test)
    ((_ test . more) (let ((value test)) (if value value (or . more))))))

(define-syntax when
  (syntax-rules ()
    ((_ test body more ...) (if test (begin body more ...)))))

(define-syntax unless
  (syntax-rules ()
    ((_ test body more ...) (if test (%unspecified) (begin body more ...)))))

(define-syntax cond
  (syntax-rules (else =>)
    ((_ (else body more ...)) (begin body more ...))
    ((_ (else . body) . more)
     (%malformed (else . body) "else needs a value, and must be the last clause"
                 "write (cond (test value) ... (else value))"))
    ((_ (test => receiver) . more) (let ((value test)) (if value (receiver value) (%cond . more))))
    ((_ (test) . more) (let ((value test)) (if value value (%cond . more))))
    ((_ (#t body ...)) (if #t (begin body ...) #f))
    ((_ (test body ...) . more) (if test (begin body ...) (%cond . more)))
    ((_ . clauses)
     (%malformed clauses "a clause of cond is a test and a value, in parentheses"
                 "write (cond (test value) ... (else value))"))))

(define-syntax %cond
  (syntax-rules ()
    ((_) (%no-clause))
    ((_ . clauses) (cond . clauses))))

(define-syntax case
  (syntax-rules ()
    ((_ key clause . more) (let ((value key)) (%case value clause . more)))))

(define-syntax %case
  (syntax-rules (else =>)
    ((_ key) (%no-clause))
    ((_ key (else => receiver)) (receiver key))
    ((_ key (else body more ...)) (begin body more ...))
    ((_ key ((datum ...) => receiver) . more)
     (if (%among key datum ...) (receiver key) (%case key . more)))
    ((_ key ((datum ...) body rest ...) . more)
     (if (%among key datum ...) (begin body rest ...) (%case key . more)))
    ((_ key clause . more)
     (%malformed clause "a clause of case is a list of data and a value"
                 "write (case key ((datum ...) value) ... (else value))"))))

(define-syntax %among
  (syntax-rules ()
    ((_ key) #f)
    ((_ key datum) (eqv? key 'datum))
    ((_ key datum . more) (if (eqv? key 'datum) #t (%among key . more)))))

(define-syntax let*
  (syntax-rules ()
    ((_ () body more ...) (%body body more ...))
    ((_ ((name value)) body more ...) (let ((name value)) body more ...))
    ((_ ((name value) . rest) body more ...) (let ((name value)) (let* rest body more ...)))
    ((_ (name . names) (value . values) body) (let ((name value)) (let* names values body)))
    ((_ . parts) (%malformed let* "this let* is not well formed" "write (let* ((name value) ...) body)"))))

(define-syntax do
  (syntax-rules ()
    ((_ ((name start step ...) ...) (done? result ...) command ...)
     (let loop ((name start) ...)
       (if done?
           (%result result ...)
           (begin command ... (loop (%step name step ...) ...)))))
    ((_ . parts)
     (%malformed do "this do is not well formed"
                 "write (do ((name start step) ...) (done? result ...) command ...)"))))

(define-syntax %step
  (syntax-rules ()
    ((_ name) name)
    ((_ name step) step)
    ((_ name . steps) (%malformed steps "a variable of do has one step" "write (name start step)"))))

(define-syntax %result
  (syntax-rules ()
    ((_) (%unspecified))
    ((_ . results) (begin . results))))

(define-syntax case-lambda
  (syntax-rules ()
    ((_ (formals body more ...) ...)
     (lambda arguments (%dispatch arguments (formals body more ...) ...)))))

(define-syntax %dispatch
  (syntax-rules ()
    ((_ arguments) (%complain "no clause of this case-lambda takes the arguments" arguments))
    ((_ arguments (formals . body) . more)
     (if (%fits? 'formals arguments)
         (apply (lambda formals . body) arguments)
         (%dispatch arguments . more)))))

(define (%fits? formals arguments)
  (cond ((pair? formals) (and (pair? arguments) (%fits? (cdr formals) (cdr arguments))))
        ((null? formals) (null? arguments))
        (else #t)))

; All the values are computed before any name is bound.
(define-syntax let-values
  (syntax-rules ()
    ((_ (binding ...) body more ...) (%let-values (binding ...) () body more ...))))

(define-syntax %let-values
  (syntax-rules ()
    ((_ () ((formals items) ...) . body) (let*-values ((formals items) ...) . body))
    ((_ ((formals values) . more) (done ...) . body)
     (let ((items values)) (%let-values more (done ... (formals items)) . body)))))

(define-syntax let*-values
  (syntax-rules ()
    ((_ () body more ...) (%body body more ...))
    ((_ ((formals values) . rest) body more ...)
     (apply (lambda formals (let*-values rest body more ...)) (%value-list values)))))

(define-syntax define-values
  (syntax-rules ()
    ((_ (name ... . rest) values) (%define-values (name ...) rest values))))

(define-syntax %define-values
  (syntax-rules ()
    ((_ (name ...) () values)
     (begin (define items (apply (lambda (name ...) (list name ...)) (%value-list values)))
            (%define-each items name ...)))
    ((_ (name ...) rest values)
     (begin (define items (apply (lambda (name ... . rest) (list name ... rest)) (%value-list values)))
            (%define-each items name ... rest)))))

(define-syntax %define-each
  (syntax-rules ()
    ((_ items) (begin))
    ((_ items name . more) (begin (define name (car items)) (%define-each (cdr items) . more)))))

(define-syntax cons-stream
  (syntax-rules ()
    ((_ head tail) (cons head (delay tail)))))

(define-syntax delay-force
  (syntax-rules ()
    ((_ promise) (delay (force promise)))))

(define-syntax quasiquote
  (syntax-rules ()
    ((_ template) (%quasi template ()))))

; Backquotes may be nested. The second operand is a list whose length is the depth of that nesting.
(define-syntax %quasi
  (syntax-rules (quasiquote unquote unquote-splicing)
    ((_ (unquote value) ()) value)
    ((_ (unquote value) (level . outer)) (cons 'unquote (%quasi (value) outer)))
    ((_ (quasiquote template) levels) (list 'quasiquote (%quasi template (1 . levels))))
    ((_ ((unquote-splicing items)) ()) items)
    ((_ ((unquote-splicing items) . rest) ()) (append items (%quasi rest ())))
    ((_ (unquote-splicing items) (level . outer)) (cons 'unquote-splicing (%quasi (items) outer)))
    ((_ (first . rest) levels) (cons (%quasi first levels) (%quasi rest levels)))
    ((_ #(item ...) levels) (list->vector (%quasi (item ...) levels)))
    ((_ atom levels) 'atom)))

; A fault of the library's own, with a text and the value that it is about.
(define-syntax %complain
  (syntax-rules ()
    ((_ text value) (%fail (list (%message text) value)))))

(define use-modules import)
(define provide import)
