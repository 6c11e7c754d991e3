;; args: 1
;; error: function
;; error: 'this program takes no arguments'
(ADD 20 22)
