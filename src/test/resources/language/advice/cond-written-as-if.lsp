;; error: '(IF'
(COND (ATOM (QUOTE A)) (QUOTE YES) (QUOTE NO))
