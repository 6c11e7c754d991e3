package secd.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Makes Scheme source from a seed, for comparing the tiers. A few functions call each other with
 * less and less fuel, and use all that the translator treats specially: assigned variables, changed
 * data, numbers at the edges of their unboxed forms, optional arguments, promises, and
 * continuations that escape or are entered again. Every expression gives a number, unless it slips.
 */
final class RandomSchemePrograms {
  private static final List<String> NUMBERS =
      List.of(
          ("0 1 2 3 -1 7 0.0 -0.0 0.5 -2.5 3.0 1/3 1e77 1.2e77 8.6e-78 1e-300 1e308 +nan.0 -inf.0"
                  + " 9007199254740992 9007199254740993 9007199254740992.0 576460752303423488"
                  + " 4611686018427387904 -4611686018427387904")
              .split(" "));

  private static final List<String> OTHERS =
      List.of("'a", "'()", "#f", "#\\a", "\"ab\"", "car", "(vector)", "(delay 1)", "(list 1.5)");

  private static final String DEFINITIONS =
      """
      (define-record-type point (make-point x y) point? (x point-x set-point-x!) (y point-y))
      (define total 0)
      (define pair (cons 1 2))
      (define table (make-vector 3 1))
      (define text (make-string 2 #\\b))
      (define place (make-point 1 2.5))
      (define again #f)
      (define returns 0)
      (define (sum . items) (if (null? items) 0 (+ (car items) (apply sum (cdr items)))))
      (define (show x) (write x) (display " ") x)
      """;

  // In a template, $ is a number, ? a test, @ any value, ! a statement and & a variable in scope.
  // ~ is a new variable, which is in scope after the ^.
  private static final List<String> NUMBER_FORMS =
      lines(
          """
          (+ $ $) | (- $ $) | (* $ $) | (+ $ $) | (- $) | (/ $ 4) | (/ $ 0.5) | (/ 6 (+ 9 (abs $)))
          (sqrt (abs $)) | (floor $) | (round $) | (exact->inexact $) | (sin $) | (cos $) | (max $ $)
          (exact (floor (min 1e18 (max 0 (let ((~ $)) ^(if (= ~ ~) ~ 1)))))) | (modulo 17 -5)
          (if ? $ $) | (if ? $ $) | (begin ! $) | (begin ! ! $) | (show $) | (let ((~ $)) ^$)
          (let ((~ $)) ^! (+ ~ $)) | (let ((~ $)) ^(set! ~ (+ ~ $)) ~) | ((lambda (~) ^! $) $)
          (let* ((~ $) (next (lambda () (set! ~ (+ ~ 1)) ~))) ^(next) (+ $ (next)))
          (let loop ((i 0) (~ $)) ^(if (< i 3) (loop (+ i 1) (+ ~ $)) ~))
          (let loop ((i 0) (~ $)) ^(if (< i 2) (let inner ((j 0)) (if (< j 2) (begin ! (inner (+ j 1))) (loop (+ i 1) $))) $))
          (let up ((i 2) (~ $)) ^(if (= i 0) $ (let ((~ (+ ~ 1))) (set! ~ $) (+ ~ (do ((j 0 (+ j 1))) ((= j 1) (up (- i 1) &)))))))
          (let () (define (odd n) (if (= n 0) $ (even (- n 1)))) (define (even n) (+ $ (odd n))) (odd 2))
          (let () (define ~ $) (define (get) ~) ^! (get))
          (car pair) | (cdr pair) | (vector-ref table 1) | (vector-length table) | (point-x place)
          (point-y (make-point $ $)) | (char->integer (string-ref text 1)) | (string-length text)
          (sum $ $ $) | (sum) | (apply sum $ (list $)) | (apply + (make-list 70 $))
          ((lambda (a . more) (set-car! more a) (cadr (cons a more))) $ $)
          (apply (lambda (~ b) (set! ~ b) ^$) (list $ $)) | (car (map (lambda (~) ^$) (list $ $)))
          (force (delay $)) | (let ((p (delay $))) (+ (force p) $ (force p)))
          (call-with-values (lambda () (values $ $)) -)
          (call/cc (lambda (k) (+ $ (if ? (k $) $)))) | (+ $ (call/cc (lambda (k) (set! again k) $)))
          (call/cc (lambda (k) (for-each (lambda (~) ^(if ? (k ~))) (list $ $)) 0))
          (let ((~ 0)) ^(call/cc (lambda (k) (set! again k))) (set! ~ (+ ~ 1)) (show ~))
          (force (delay (call/cc (lambda (k) (set! again k) $))))
          (dynamic-wind (lambda () (display "<")) (lambda () $) (lambda () (display ">")))
          """);

  private static final List<String> TEST_FORMS =
      lines(
          """
          (< $ $) | (<= $ $) | (> $ $) | (>= $ $) | (= $ $) | (zero? $) | (not ?) | (and ? ?) | @
          (eq? @ @) | (eqv? $ $) | (eqv? & &) | (equal? @ @) | (eq? pair pair) | (eqv? & 0.5)
          (pair? @) | (null? @) | (number? @) | (symbol? @) | (procedure? @) | (string? @)
          (char? @) | (vector? @) | (point? @) | (integer? $) | (exact? $) | (string<? text "bc")
          """);

  private static final List<String> STATEMENT_FORMS =
      lines(
          """
          (set! & $) | (set! & $) | (set! total (+ total 1)) | (set-car! pair $) | (set-cdr! pair $)
          (vector-set! table 1 $) | (set-point-x! place $) | (string-set! text 1 (integer->char 99))
          (show @) | (when ? !)
          (when (and again (< returns 4)) (set! returns (+ returns 1)) (again $))
          """);

  /** Each of these faults. */
  private static final List<String> SLIPS =
      lines(
          """
          (car $) | (cdr sum) | (set-car! $ 1) | (vector-ref table 3) | (vector-ref pair 0) | (/ $ 0)
          (point-x $) | (length $) | ($ 1) | (apply sum $) | ((car (list show)) 1 2) | (+ 'a $)
          (< $ "b") | (= #t $) | (error "stop" $) | (map car (list $)) | (quotient 0.5 2)
          """);

  private final Random random;
  private final int slipOneIn;
  private final int functions;
  private int names;
  private boolean mayRecur;

  RandomSchemePrograms(Random random) {
    this.random = random;
    slipOneIn = random.nextInt(3) == 0 ? 60 : 100_000;
    functions = 1 + random.nextInt(3);
  }

  private static List<String> lines(String table) {
    return List.of(table.strip().split(" \\| |\n"));
  }

  String program() {
    var text = new StringBuilder(DEFINITIONS);
    for (int i = 0; i < functions; i++) {
      List<String> scope = List.of("total", "a", "b");
      mayRecur = false;
      String base = number(scope, 2);
      mayRecur = true;
      text.append(
          "(define (f%d fuel a b) (if (<= fuel 0) %s %s))%n".formatted(i, base, number(scope, 3)));
    }
    mayRecur = false;
    for (int i = 0; i < 3; i++) {
      text.append(fill("(f" + random.nextInt(functions) + " 2 $ $)\n", List.of("total"), 1));
    }
    return text
        + fill(STATEMENT_FORMS.get(STATEMENT_FORMS.size() - 1), List.of("total"), 0)
        + "\n(list total pair table text)";
  }

  private String number(List<String> scope, int depth) {
    if (random.nextInt(slipOneIn) == 0) {
      return fill(pick(SLIPS), scope, 0);
    } else if (depth <= 0) {
      return pick(
          random.nextBoolean() ? scope : random.nextBoolean() ? NUMBERS : NUMBERS.subList(0, 11));
    } else if (mayRecur && random.nextInt(5) == 0) {
      return fill("(f" + random.nextInt(functions) + " (- fuel 1) $ $)", scope, depth - 1);
    }
    return fill(pick(NUMBER_FORMS), scope, depth - 1);
  }

  private String fill(String template, List<String> outer, int depth) {
    String name = "x" + names++;
    var scope = new ArrayList<>(outer);
    var text = new StringBuilder();
    for (int i = 0; i < template.length(); i++) {
      char next = template.charAt(i);
      boolean endsName =
          i > 0 && Character.isLetter(template.charAt(i - 1)) || template.startsWith("<?", i - 1);
      switch (endsName ? ' ' : next) {
        case '$' -> text.append(number(scope, depth));
        case '?' -> text.append(fill(pick(TEST_FORMS), scope, depth - 1));
        case '!' -> text.append(fill(pick(STATEMENT_FORMS), scope, depth - 1));
        case '@' -> text.append(random.nextBoolean() ? pick(OTHERS) : number(scope, depth - 1));
        case '&' -> text.append(pick(scope));
        case '~' -> text.append(name);
        case '^' -> scope.add(name);
        default -> text.append(next);
      }
    }
    return text.toString();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
