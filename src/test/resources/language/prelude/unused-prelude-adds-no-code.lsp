;; args: A
;; result: A
;; code: (3 (1 (0 . 0) 5) 4 21)
(LAMBDA (APPEND) APPEND)
