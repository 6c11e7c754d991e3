;; args: @pom
;; result: @POM
(LAMBDA (X) X)
