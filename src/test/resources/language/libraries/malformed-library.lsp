;; lib: malformed.lib
;; error: malformed.lib:2:2 definition
ONE
