; A queue: a record that points to the first and the last pair of one list.
; set-cdr! adds a pair at the end, so neither operation walks the list.
;   secd run queue.scm
; => Ada is served
; => ("Grace" "Alan")

(define-record-type queue (new-queue front back) queue?
  (front front set-front!)
  (back back set-back!))

(define (make-queue) (new-queue '() '()))

(define (enqueue! q item)
  (let ((pair (list item)))
    (if (null? (front q))
        (set-front! q pair)
        (set-cdr! (back q) pair))
    (set-back! q pair)))

(define (dequeue! q)
  (when (null? (front q))
    (error "The queue is empty"))
  (let ((item (car (front q))))
    (set-front! q (cdr (front q)))
    item))

(define line (make-queue))
(for-each (lambda (name) (enqueue! line name)) '("Ada" "Grace" "Alan"))

(display (dequeue! line))
(display " is served")
(newline)
(front line)
