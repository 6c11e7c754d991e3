; Applying procedures, multiple values, promises and continuations.

; The list is copied, since it becomes the callee's frame, which set! may change.
(define-inline apply
  ((_ f items) (let ((procedure f)) (%ap (%copy-list items) procedure))))
(define (apply f item . more) (apply f (%spread item more)))

(define (%spread item more) (if (null? more) item (cons item (%spread (car more) (cdr more)))))

(define (void . ignored) (%unspecified))


(define (values . items) (%one-or-many items))

(define (%one-or-many items) (if (and (pair? items) (null? (cdr items))) (car items) (%values items)))

(define (call-with-values producer consumer) (apply consumer (%value-list (producer))))

(define (make-promise x) (if (promise? x) x (delay x)))

; A continuation is the dump of the call of call/cc. To call it is to return to that dump.
(define (call/cc receiver)
  (let ((dump (%save)))
    (let ((winds %winds))
      (receiver (lambda results
                  (unless (eq? winds %winds) (%rewind winds))
                  (%restore (%one-or-many results) dump))))))
(define call-with-current-continuation call/cc)

; The calls of dynamic-wind that are in progress, innermost first, each as (before . after).
(define %winds '())

(define (dynamic-wind before thunk after)
  (before)
  (set! %winds (cons (cons before after) %winds))
  (let ((result (thunk)))
    (set! %winds (cdr %winds))
    (after)
    result))

; Leaves the calls that are in progress, and enters those of the target, as far as they differ.
(define (%rewind target)
  (let move ((target target) (depth (length %winds)) (target-depth (length target)))
    (cond ((eq? %winds target))
          ((>= depth target-depth)
           (let ((after (cdar %winds)))
             (set! %winds (cdr %winds))
             (after)
             (move target (- depth 1) target-depth)))
          (else
           (move (cdr target) depth (- target-depth 1))
           ((caar target))
           (set! %winds target)))))

(define (identity x) x)

(define (compose f . others)
  (if (null? others)
      f
      (let ((g (apply compose others)))
        (lambda arguments (call-with-values (lambda () (apply g arguments)) f)))))
