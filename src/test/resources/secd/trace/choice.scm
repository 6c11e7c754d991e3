(let ((f (lambda (x) (if (eq? x 'a) (cons x '(b #f)) 'no)))) (f 'a))
