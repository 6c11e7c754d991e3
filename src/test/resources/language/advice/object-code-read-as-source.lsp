;; error: .secd
;; never: QUOTE
(LDC 2 LDC 7 SUB STOP)
