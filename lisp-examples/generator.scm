; A generator. Each call walks on through the tree from where the last call stopped.
; A continuation is a saved dump: one leads back to the caller, and the other into the walk.
;   secd run generator.scm
; => (a b c done)

(define (leaves-of tree)
  (define return #f)
  (define (walk part)
    (cond ((pair? part) (walk (car part)) (walk (cdr part)))
          ((not (null? part))
           (call/cc (lambda (here)
                      (set! resume here)
                      (return part))))))
  (define (resume ignored)
    (walk tree)
    (return 'done))
  (lambda ()
    (call/cc (lambda (caller)
               (set! return caller)
               (resume #f)))))

(define next (leaves-of '((a) (b (c)))))

(list (next) (next) (next) (next))
