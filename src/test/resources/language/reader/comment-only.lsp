;; args: 1
;; error: empty
; nothing here yet
