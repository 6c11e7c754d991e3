; A bank account. Each call of make-account makes a frame, and set! changes the balance in it.
;   secd run account.scm
; => 70
; => 20

(define (make-account balance)
  (lambda (amount)
    (set! balance (- balance amount))
    balance))

(define withdraw (make-account 100))

(withdraw 30)
(withdraw 50)
