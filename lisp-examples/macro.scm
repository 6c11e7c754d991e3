; Two macros. They are hygienic: the old of swap! is not the program's own old.
;   secd run macro.scm
; => (55 89)

(define-syntax swap!
  (syntax-rules ()
    ((_ a b) (let ((old a)) (set! a b) (set! b old)))))

(define-syntax while
  (syntax-rules ()
    ((_ test body ...) (let loop () (when test body ... (loop))))))

(define old 0)
(define new 1)

(while (< old 50)
  (set! old (+ old new))
  (swap! old new))

(list old new)
