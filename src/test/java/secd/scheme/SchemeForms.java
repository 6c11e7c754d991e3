package secd.scheme;

import java.util.List;
import java.util.Map;
import secd.scheme.RandomScheme.Sort;

/**
 * The forms with effects and further kinds of data, for {@link RandomScheme}. A word that starts
 * with $ is an expression of the sort with that initial; $= is one of the form's own sort.
 */
final class SchemeForms {
  /** Their temporaries have the names that the programs use too. */
  static final String MACROS =
      """
      (define-syntax either (syntax-rules () ((_) #f) ((_ a b ...) (let ((x a)) (if x x (either b ...))))))
      (define-syntax twice (syntax-rules () ((_ e) (let ((n e) (l 0)) e))))
      (define-syntax sums (syntax-rules (of) ((_ of (a b ...) ...) (list (+ a b ...) ...))))
      (define-syntax last-of (syntax-rules () ((_ #(a ... z)) (begin a ... z))))
      (define-record-type box (make-box item) box? (item unbox set-box!))
      """;

  /**
   * Forms of any sort. None lies inside a dynamic-wind, since Guile 3.0.8 would rewind that at an
   * inner jump, against R7RS.
   */
  static final List<String> GENERAL =
      List.of(
          "(begin (display $N) $=)",
          "(begin (write $W) (display $R) (newline) $=)",
          "(car (cons $= (begin (display 'after) 0)))",
          "(call/cc (lambda (leave) (if $T (leave $=) $=)))",
          "(call/cc (lambda (leave) (list $N (leave $=) $N)))",
          "(call/cc (lambda (leave) (for-each (lambda (item) (when (odd? item) (leave $=))) $L)"
              + " $=))",
          "(let ((inner $=)) (dynamic-wind (lambda () (display '<)) (lambda () inner) (lambda ()"
              + " (display '>))))",
          "(let ((inner $=)) (call/cc (lambda (leave) (dynamic-wind (lambda () (display 'in))"
              + " (lambda () (leave inner)) (lambda () (display 'out))))))",
          "(let ((turns 0) (again #f)) (let ((one $N) (two (call/cc (lambda (here) (set! again"
              + " here) 0))) (three $N)) (set! three (+ three one two)) (display three) (set! turns"
              + " (+ turns 1)) (if (< turns 3) (again turns) $=)))",
          "(let ((turns 0) (again #f)) (dynamic-wind (lambda () (display 'on)) (lambda () (call/cc"
              + " (lambda (here) (set! again here)))) (lambda () (display 'off))) (set! turns (+"
              + " turns 1)) (if (< turns 2) (again 0) $=))",
          "(let ((p (delay (begin (display 'once) $=)))) (force p) (force p))",
          "(call-with-values (lambda () (values $N $=)) (lambda (one two) two))",
          "(let-values (((one . others) (values $= $N)) ((two) $N)) one)",
          "((case-lambda ((one) one) ((one two . others) two)) $N $= $N)",
          "(let ((place (make-box 0))) (set-box! place $=) (unbox place))",
          "(cond ((either #f (memv $N $L)) => (lambda (found) $=)) (else $=))",
          "(twice $=)",
          "(last-of #($N $=))",
          "(begin (display (let ((if list) (x 1)) (either #f (if x 2)))) $=)",
          "(let-syntax ((same (syntax-rules () ((_ e) (let ((x 0) (b 0)) e))))) (same $=))",
          "(do ((turn 0 (+ turn 1)) (kept $= $=)) ((= turn 2) kept))",
          "(letrec ((one (lambda () two)) (two $=)) (one))");

  /** Forms of any sort that may fault. Pure programs have them too. */
  static final List<String> RISKY =
      List.of(
          "(if (= $A 0) $= $=)",
          "(if (zero? (car (list $A))) $= $=)",
          "(if $T $= (missing $N))",
          "(if $T $= (error \"Stop\" $N))",
          "(if (null? (cdr $A)) $= $=)",
          "(if (< (length $A) 1) $= $=)",
          "(if (< ((if $T $U (lambda (one two) two)) $N) 0) $= $=)",
          "(if (< ((car (list $U)) $N $N) 0) $= $=)",
          "(if (< (apply $U $L) 0) $= $=)",
          "(if (< (quotient $N $N) 0) $= $=)");

  static final Map<Sort, List<String>> RICH =
      Map.of(
          Sort.NUMBER,
          List.of(
              "(exact (round (max -1000 (min 1000 $R))))",
              "(string-length $W)",
              "(vector-ref (vector-append $E #(0)) 0)",
              "(begin (vector-fill! $E $N) $N)",
              "(char->integer (string-ref (string-append $W \"z\") 0))",
              "(numerator (/ $N 6))"),
          Sort.LIST,
          List.of(
              "`(,$N ,@$L . ,$L)",
              "(vector->list $E)",
              "(sums of ($N $N) ($N))",
              "(sort $L <)",
              "(let ((made (cons $N $L))) (set-car! made $N) (set-cdr! made (list-copy (cdr made)))"
                  + " made)",
              "(map (lambda (get) (get)) (do ((turn 0 (+ turn 1)) (made '() (cons (lambda () turn)"
                  + " made))) ((= turn 2) made)))"),
          Sort.TRUTH,
          List.of(
              "(< $R $R)",
              "(= $R $N)",
              "(eqv? $R $R)",
              "(>= $R $N $R)",
              "(string<? $W $W)",
              "(equal? (list $E $W) (list $E $W))",
              "(procedure? $A)",
              "(box? $A)",
              "(integer? $R)",
              "(exact? $R)"),
          Sort.SYMBOL,
          List.of("(string->symbol (string-append \"s\" (symbol->string $S)))"),
          Sort.REAL,
          List.of(
              "(+ $R $R)",
              "(- $R $N)",
              "(- $R)",
              "(* $R $R)",
              "(/ $R 7)",
              "(/ $N $R)",
              "(sqrt (abs $R))",
              "(inexact $R)",
              "(floor $R)",
              "(expt $R 2)",
              "(max $R $R)",
              "(string->number (number->string $R))"),
          Sort.WORDS,
          List.of(
              "(string-append $W $W)",
              "(number->string $R)",
              "(symbol->string $S)",
              "(string-upcase $W)",
              "(list->string (reverse (string->list $W)))",
              "(substring (string-append $W \"..\") 1 2)",
              "(let ((made (string-append \"?\" $W))) (string-set! made 0 #\\!) made)"),
          Sort.ELEMENTS,
          List.of(
              "(vector $N $N)",
              "(list->vector $L)",
              "(make-vector 2 $N)",
              "(vector-map $U $E)",
              "(let ((made (vector-append #(0) $E))) (vector-set! made 0 $N) made)"));

  private SchemeForms() {}
}
