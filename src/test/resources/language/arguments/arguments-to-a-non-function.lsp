;; args: 1
;; error: function
(ADD 20 22)
