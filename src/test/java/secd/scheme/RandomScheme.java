package secd.scheme;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes Scheme files from a seed. A few names, in either case and some of them predefined, are
 * bound and defined again and again. A name keeps its sort throughout, so most programs give
 * values.
 */
final class RandomScheme {
  enum Sort {
    NUMBER,
    LIST,
    TRUTH,
    SYMBOL,
    UNARY,
    VARIADIC,
    // Pure programs have none of these.
    REAL,
    WORDS,
    ELEMENTS
  }

  private static final Map<Sort, List<String>> NAMES =
      Map.of(
          Sort.NUMBER,
          List.of("n", "N", "x", "nil"),
          Sort.LIST,
          List.of("l", "L", "List"),
          Sort.TRUTH,
          List.of("b", "t"),
          Sort.SYMBOL,
          List.of("s", "If"),
          Sort.UNARY,
          List.of("f", "F", "g", "Abs"),
          Sort.VARIADIC,
          List.of("v", "Max"),
          Sort.REAL,
          List.of("r"),
          Sort.WORDS,
          List.of("w"),
          Sort.ELEMENTS,
          List.of("e"));

  /** In a form, each word that starts with $ is an expression of the sort with that initial. */
  private static final Map<Sort, List<String>> FORMS =
      Map.of(
          Sort.NUMBER,
              List.of(
                  "(+ $N $N)",
                  "(- $N $N $N)",
                  "(- $N)",
                  "(* $N $N)",
                  "($U $N)",
                  "($U $N)",
                  "($V $N $N $N)",
                  "($V $N)",
                  "(apply $V $N $L)",
                  "(apply $V $N $N $L)",
                  "(length $L)",
                  "(car (cons $N $L))",
                  "(list-ref (cons $N (cons $N $L)) 1)",
                  "(quotient $N 3)",
                  "(modulo $N -4)",
                  "(remainder $N 5)",
                  "(expt $N 3)",
                  "(/ (* 6 $N) 2 -3)",
                  "(force (delay $N))",
                  "(case $S ((a b) $N) ((c) $N) (else $N))",
                  "(case $N ((0 1) $N) (else $N))",
                  "(cond ($T $N) ((memv $N $L) $N) (else $N))",
                  "(cdr (or (assv $N (map cons '(0 1) '(5 6))) (assq $S '((a . 1))) '(0 . 0)))",
                  "(or (and $T $N) $N)"),
          Sort.LIST,
              List.of(
                  "(cons $N $L)",
                  "(list $N $N)",
                  "(map $U $L)",
                  "(append $L $L $L)",
                  "(reverse $L)",
                  "(apply list $N $L)",
                  "(map $V (list $N $N) (list $N $N))",
                  "(filter (lambda (k) (odd? ($U k))) $L)",
                  "(list-tail (cons $N $L) 1)",
                  "(or (member $N $L) $L)",
                  "(apply append (map list $L))",
                  "(apply map $V (list '(1 2) '(3 4)))",
                  "((lambda (a . rest) rest) $N $N $N)"),
          Sort.TRUTH,
              List.of(
                  "(< $N $N)",
                  "(= $N $N $N)",
                  "(apply <= $L)",
                  "(apply > $N $L)",
                  "((if $T >= =) $N $N $N)",
                  "(not $T)",
                  "(and $T $T)",
                  "(or $T $T)",
                  "(eq? $S $S)",
                  "(eqv? $N $N)",
                  "(equal? $A $A)",
                  "(null? $A)",
                  "(pair? $A)",
                  "(list? $L)",
                  "(symbol? $A)",
                  "(number? $A)",
                  "(boolean? $A)",
                  "(even? $N)",
                  "(zero? $N)",
                  "(positive? $N)",
                  "(negative? $N)",
                  "(integer? $A)",
                  "(if $A #t #f)",
                  "(let ((p $L)) (eq? p (if $T p (list 1))))",
                  "(let ((p (delay $L))) (if (null? (force p)) (pair? p) (eq? (force p) (force"
                      + " p))))"),
          Sort.SYMBOL, List.of("(car (cons $S $N))", "(car (or (memq $S '(a b)) '(c)))"),
          Sort.UNARY, List.of("(let ((h $U)) (lambda (k) (h (h k))))", "(car (list $U))", "$V"),
          Sort.VARIADIC,
              List.of("(lambda all (apply $V all))", "(lambda (a . more) (+ a (length more) $N))"));

  private final Random random;

  /**
   * Whether it keeps to integers, symbols and lists, and has no effects, as the book's machine
   * does.
   */
  private final boolean isPure;

  private final List<Sort> sorts;

  RandomScheme(long seed) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    isPure = random.nextInt(3) == 0;
    sorts = List.of(Sort.values()).subList(0, isPure ? 6 : 9);
  }

  String file() {
    boolean runsTwice = !isPure && random.nextInt(8) == 0;
    var text = new StringBuilder(isPure ? "" : SchemeForms.MACROS);
    text.append(runsTwice ? "(define laps 0) (define back (call/cc (lambda (here) here)))\n" : "");
    var scope = new TreeSet<String>();
    for (int i = random.nextInt(8); i >= 0; i--) {
      Sort sort = pick(sorts);
      String name = pick(NAMES.get(sort));
      boolean isProcedure = sort == Sort.UNARY || sort == Sort.VARIADIC;
      if (random.nextInt(3) == 0) {
        text.append(data(scope)).append('\n');
      } else if (!name.equals("nil")) {
        // A function that is defined again must not come to call itself for ever.
        var visible = new TreeSet<>(scope);
        visible.removeIf(other -> isProcedure && rank(other) >= rank(name));
        text.append(define(name, sort, visible, 3, true)).append('\n');
        scope.add(name);
      }
    }
    return text + data(scope) + (runsTwice ? "(when (= laps 0) (set! laps 1) (back 0))" : "");
  }

  private static int rank(String name) {
    return List.of("Max", "v", "Abs", "g", "F", "f").indexOf(name);
  }

  private String data(Set<String> scope) {
    return expression(dataSort(), scope, 4);
  }

  private Sort dataSort() {
    return pick(
        sorts.stream().filter(sort -> sort != Sort.UNARY && sort != Sort.VARIADIC).toList());
  }

  private String define(
      String name, Sort sort, Set<String> scope, int depth, boolean mayComputeProcedure) {
    if (sort == Sort.UNARY && (!mayComputeProcedure || random.nextBoolean())) {
      String parameter = pick(NAMES.get(Sort.NUMBER));
      return "(define ("
          + name
          + " "
          + parameter
          + ") "
          + body(Sort.NUMBER, with(scope, parameter), depth)
          + ")";
    } else if (sort == Sort.VARIADIC && (!mayComputeProcedure || random.nextBoolean())) {
      String rest = pick(NAMES.get(Sort.LIST));
      return "(define ("
          + name
          + " . "
          + rest
          + ") "
          + body(Sort.NUMBER, with(scope, rest), depth)
          + ")";
    }
    return "(define " + name + " " + expression(sort, scope, depth) + ")";
  }

  /** Inner defines hide their names throughout. A function may mention values that follow it. */
  private String body(Sort sort, Set<String> outer, int depth) {
    if (depth <= 0 || random.nextInt(3) > 0) {
      return expression(sort, outer, depth);
    }
    String first = pick(NAMES.get(Sort.NUMBER));
    String second = pick(NAMES.get(Sort.LIST));
    String function = pick(NAMES.get(Sort.UNARY));
    var scope = new TreeSet<>(outer);
    scope.removeAll(List.of(first, second, function));
    return "(define (%s k) (if (eq? k 'later) %s (+ k %s))) %s %s %s"
        .formatted(
            function,
            second,
            first,
            define(first, Sort.NUMBER, scope, depth - 1, true),
            define(second, Sort.LIST, with(with(scope, first), function), depth - 1, true),
            expression(sort, with(with(with(scope, first), second), function), depth - 1));
  }

  private String expression(Sort sort, Set<String> scope, int depth) {
    List<String> names = NAMES.get(sort).stream().filter(scope::contains).toList();
    if (!names.isEmpty() && random.nextInt(depth * depth + 4) < 3) {
      return pick(names);
    } else if (depth <= 0) {
      return constant(sort);
    }
    int less = depth - 1;
    Sort other = pick(sorts);
    String name = pick(NAMES.get(other));
    String number = pick(NAMES.get(Sort.NUMBER));
    return switch (random.nextInt(isPure ? 11 : 16)) {
      case 0 ->
          fill("(if $T ", scope, less)
              + expression(sort, scope, less)
              + " "
              + expression(sort, scope, less)
              + ")";
      case 1 ->
          "(%s ((%s %s)) %s)"
              .formatted(
                  pick(List.of("let", "let*")),
                  name,
                  expression(other, scope, less),
                  body(sort, with(scope, name), less));
      case 2 ->
          "((lambda (%s) %s) %s)"
              .formatted(name, body(sort, with(scope, name), less), expression(other, scope, less));
      case 3 ->
          sort == Sort.UNARY
              ? "(lambda (%s) %s)".formatted(number, body(Sort.NUMBER, with(scope, number), less))
              : "(let loop ((%s 2)) (if (= %1$s 0) %s (loop (- %1$s 1))))"
                  .formatted(number, expression(sort, with(scope, number), less));
      case 4 -> form(random.nextInt(6) == 0 ? SchemeForms.RISKY : formsOf(sort), sort, scope, less);
      case 11, 12, 13 -> form(SchemeForms.GENERAL, sort, scope, less);
      case 14, 15 ->
          "(begin " + assignment(scope, less) + " " + expression(sort, scope, less) + ")";
      default -> form(formsOf(sort), sort, scope, less);
    };
  }

  private List<String> formsOf(Sort sort) {
    boolean isRich =
        !FORMS.containsKey(sort)
            || (!isPure && SchemeForms.RICH.containsKey(sort) && random.nextInt(3) == 0);
    return (isRich ? SchemeForms.RICH : FORMS).get(sort);
  }

  /** Only data is assigned, so that no function comes to call itself. */
  private String assignment(Set<String> scope, int depth) {
    Sort sort = dataSort();
    List<String> names = NAMES.get(sort).stream().filter(scope::contains).toList();
    return names.isEmpty()
        ? "0"
        : "(set! " + pick(names) + " " + expression(sort, scope, depth) + ")";
  }

  private String form(List<String> forms, Sort sort, Set<String> scope, int depth) {
    return fill(pick(forms).replace("$=", "$" + sort.name().charAt(0)), scope, depth);
  }

  private String fill(String form, Set<String> scope, int depth) {
    return Pattern.compile("\\$(.)")
        .matcher(form)
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    expression(
                        Stream.of(Sort.values())
                            .filter(sort -> sort.name().startsWith(hole.group(1)))
                            .findAny()
                            .orElseGet(() -> pick(sorts)),
                        scope,
                        depth)));
  }

  private String constant(Sort sort) {
    return pick(
        switch (sort) {
          case NUMBER -> List.of("0", "1", "2", "-3", "7", "100000000000000000000");
          case LIST -> List.of("'()", "'(1)", "'(3 1 2)");
          case TRUTH -> List.of("#t", "#f");
          case SYMBOL -> List.of("'a", "'A", "'b", "'nil");
          case UNARY -> List.of("abs", "-", "(lambda (k) (* k 2))");
          case VARIADIC -> List.of("+", "-", "*", "min", "max", "gcd");
          case REAL -> List.of("0.5", "-2.25", "1e21", "1/3", "-7/2", "4", "0.1", "1.5e-5");
          case WORDS -> List.of("\"\"", "\"Ab\"", "\"a \\\"b\\\"\\n\"");
          case ELEMENTS -> List.of("(vector)", "(vector 3 1)");
        });
  }

  private static Set<String> with(Set<String> scope, String name) {
    var more = new TreeSet<>(scope);
    more.add(name);
    return more;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
