;; error: Scheme
(letrec ((down (lambda (n) (if (eq n 0) 0 (add n (down (sub n 1))))))) (down 4))
