package secd.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import secd.isa.Dialect;

/**
 * Makes well-scoped programs from a seed. They are typed loosely, so most run a good while, and
 * some meet a wrong operand, a wrong number of arguments or a LETREC name that is not set yet.
 */
final class RandomPrograms {
  private static final List<String> INTEGERS =
      List.of(
          "0",
          "1",
          "2",
          "3",
          "-1",
          "7",
          "31",
          "63",
          "64",
          "2147483647",
          "-2147483648",
          "4294967296",
          "576460752303423487",
          "576460752303423488",
          "-576460752303423488",
          "4611686018427387903",
          "4611686018427387904",
          "-4611686018427387904",
          "-4611686018427387905",
          "9223372036854775807",
          "-9223372036854775808",
          "100000000000000000000000");
  private static final List<String> BOOK_OPERATORS =
      List.of(
          "ADD", "SUB", "MUL", "DIV", "REM", "ADD", "SUB", "BITAND", "BITOR", "BITXOR", ">>",
          ">>>");

  private final Random random;
  private final boolean lazy;
  private final int slipOneIn;
  private final boolean looksInside;
  private int names;

  private enum Sort {
    INTEGER,
    LIST,
    TRUTH,
    /** From one integer to an integer. */
    FUNCTION,
    RECIPE
  }

  /** A name in scope: of a value or, if it has parameters, of a function that gives one. */
  private record Name(String text, Sort sort, List<Sort> parameters, String fuel) {}

  private RandomPrograms(long seed, Dialect dialect) {
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    lazy = dialect == Dialect.OXFORD;
    slipOneIn = random.nextBoolean() ? 40 : 100_000;
    looksInside = random.nextInt(3) == 0;
  }

  static String generate(long seed, Dialect dialect) {
    var programs = new RandomPrograms(seed, dialect);
    Sort sort = programs.pick(List.of(Sort.INTEGER, Sort.LIST));
    return programs.letrec(sort, List.of(), 3 + programs.random.nextInt(4));
  }

  private String expression(Sort wanted, List<Name> scope, int depth) {
    Sort sort = slips() ? anySort() : wanted;
    if (depth <= 0) {
      return leaf(sort, scope);
    }
    return switch (random.nextInt(12)) {
      case 0 -> leaf(sort, scope);
      case 1, 2 ->
          form(
              "IF",
              expression(Sort.TRUTH, scope, depth - 1),
              expression(sort, scope, depth - 1),
              expression(sort, scope, depth - 1));
      case 3 -> let(sort, scope, depth - 1);
      case 4 -> letrec(sort, scope, depth - 1);
      case 5, 6, 7 -> call(sort, scope, depth - 1);
      default -> primitive(sort, scope, depth - 1);
    };
  }

  private String primitive(Sort sort, List<Name> scope, int depth) {
    Function<Sort, String> part = wanted -> expression(wanted, scope, depth);
    return switch (sort) {
      case INTEGER -> integer(part);
      case LIST -> random.nextInt(4) == 0 ? form(lazy ? "TAIL" : "CDR", pair(part)) : pair(part);
      case TRUTH ->
          switch (random.nextInt(3)) {
            case 0 ->
                form("ATOM", part.apply(pick(List.of(Sort.LIST, Sort.INTEGER, Sort.FUNCTION))));
            case 1 -> form("LEQ", part.apply(Sort.INTEGER), part.apply(Sort.INTEGER));
            default -> {
              Sort compared = pick(List.of(Sort.LIST, Sort.INTEGER, Sort.TRUTH));
              yield form("EQ", part.apply(compared), part.apply(compared));
            }
          };
      case FUNCTION -> {
        Name parameter = value(Sort.INTEGER);
        yield form(
            "LAMBDA",
            "(" + parameter.text() + ")",
            expression(Sort.INTEGER, with(scope, List.of(parameter)), depth));
      }
      case RECIPE ->
          lazy
              ? part.apply(Sort.INTEGER)
              : form("DELAY", part.apply(random.nextInt(3) == 0 ? Sort.RECIPE : Sort.INTEGER));
    };
  }

  private String integer(Function<Sort, String> part) {
    String operator = pick(lazy ? BOOK_OPERATORS.subList(0, 7) : BOOK_OPERATORS);
    boolean isFussy = List.of("DIV", "REM", ">>").contains(operator) && !slips();
    if (looksInside && random.nextInt(3) == 0) {
      return odd(part);
    }
    return switch (random.nextInt(8)) {
      case 0 -> form(lazy ? "HEAD" : "CAR", pair(part));
      case 1, 2 -> "(" + part.apply(Sort.FUNCTION) + " " + part.apply(Sort.INTEGER) + ")";
      case 3 ->
          lazy
              ? part.apply(Sort.RECIPE)
              : form("FORCE", form("FORCE", form("FORCE", part.apply(Sort.RECIPE))));
      case 4 -> "(" + curried(part) + " " + part.apply(Sort.INTEGER) + ")";
      default ->
          form(
              operator,
              part.apply(Sort.INTEGER),
              isFussy ? form("QUOTE", pick(List.of("1", "3", "70"))) : part.apply(Sort.INTEGER));
    };
  }

  /** A closure that outlives the call that made it, and uses some of that call's variables. */
  private String curried(Function<Sort, String> part) {
    String maker = "(LAMBDA (P Q R) (LAMBDA (S) (IF (LEQ S P) (R S) ((LAMBDA (U) (SUB U P)) S))))";
    return "(%s %s %s %s)"
        .formatted(
            form("IF", part.apply(Sort.TRUTH), spelt(maker), spelt(maker)),
            part.apply(Sort.INTEGER),
            part.apply(Sort.LIST),
            part.apply(Sort.FUNCTION));
  }

  /** An integer that depends on what only a program which looks inside the machine can tell. */
  private String odd(Function<Sort, String> part) {
    String x = "X" + names++;
    int kind = random.nextInt(4);
    if (lazy) {
      // Quoted code reads a frame without forcing it, and so sees whether an argument is a recipe.
      String isComputed = "(quote ((1 (0 . 0) 12 8 (2 1 9) (2 0 9) 5)))";
      String peekIntoClosure =
          "(quote ((1 (0 . 0) 24 11 2 (1 (1 . 0) 12 8 (2 1 9) (2 0 9) 5) 13 5)))";
      return kind < 2
          ? "(let (add (%s (quote 1)) ((%3$s %1$s) (quote 1))) (%1$s . %2$s))"
              .formatted(x, part.apply(Sort.FUNCTION), peekIntoClosure)
          : "(let (add (%s %s) (add %2$s (%1$s %2$s))) (%2$s . %s))"
              .formatted(isComputed, x, part.apply(Sort.INTEGER));
    }
    return switch (kind) {
      // A recipe is looked at again after it has been forced, by a function that cannot know so.
      case 0, 1 ->
          "(LET (LET ((CAR (LIST (LAMBDA (R) (ADD (IF (ATOM R) 1 0) (IF (ATOM (FORCE R)) (IF (ATOM R) 2 4) 8))))) %1$s) (Y FORCE (FORCE %1$s))) (%1$s . %2$s))"
              .formatted(
                  x,
                  kind == 0
                      ? part.apply(Sort.RECIPE)
                      : form("DELAY", form("DELAY", part.apply(Sort.INTEGER))));
      // A closure is taken apart and put together again.
      case 2 ->
          "(LET ((CONS (CAR %1$s) (CDR %1$s)) %3$s) (%1$s . %2$s))"
              .formatted(x, part.apply(Sort.FUNCTION), part.apply(Sort.INTEGER));
      // A LETREC's environment is a frame, which is read both before and after RAP fills it.
      default ->
          "(LETREC (ADD (CAR %1$s) (IF (ATOM ((CDR %1$s))) 1 2)) (%1$s LET (CONS (IF (ATOM (G)) (IF (ATOM (G)) 10 20) 30) G) (G CONS '(1 (1 . 0) 5) (CONS (CDR (LAMBDA () 0)) NIL))))"
              .formatted(x);
    };
  }

  private String pair(Function<Sort, String> part) {
    return slips()
        ? part.apply(Sort.LIST)
        : form("CONS", part.apply(Sort.INTEGER), part.apply(Sort.LIST));
  }

  private String leaf(Sort sort, List<Name> scope) {
    List<Name> values =
        scope.stream().filter(name -> name.sort() == sort && name.parameters().isEmpty()).toList();
    if (!values.isEmpty() && random.nextInt(4) > 0) {
      return pick(values).text();
    }
    return switch (sort) {
      case INTEGER, RECIPE ->
          form("QUOTE", pick(random.nextInt(3) == 0 ? INTEGERS : INTEGERS.subList(0, 6)));
      case LIST -> form("QUOTE", pick(List.of("NIL", "(1 2)", "(5)")));
      case TRUTH -> form("QUOTE", pick(List.of("T", "F", "A")));
      case FUNCTION -> primitive(sort, scope, 0);
    };
  }

  private String let(Sort sort, List<Name> scope, int depth) {
    var frame = new ArrayList<Name>();
    var bindings = new StringBuilder();
    for (int i = random.nextInt(3); i >= 0; i--) {
      Name name = value(anySort());
      frame.add(name);
      bindings.append(" (" + name.text() + " . " + expression(name.sort(), scope, depth) + ")");
    }
    return form("LET", expression(sort, with(scope, frame), depth) + bindings);
  }

  /** Each function takes fuel first, and calls those of its LETREC only with less of it. */
  private String letrec(Sort sort, List<Name> scope, int depth) {
    var functions = new ArrayList<Name>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      var parameters = new ArrayList<>(List.of(Sort.INTEGER));
      for (int j = random.nextInt(8) == 0 ? 6 : random.nextInt(3); j > 0; j--) {
        parameters.add(anySort());
      }
      functions.add(
          new Name(
              "G" + names++,
              i == 0 ? sort : anySort(),
              parameters,
              form("QUOTE", "" + random.nextInt(5))));
    }
    var bindings = new StringBuilder();
    List<Name> values = random.nextInt(3) == 0 ? List.of(value(anySort())) : List.of();
    for (Name function : functions) {
      bindings.append(
          "\n ("
              + function.text()
              + " . "
              + function(function, functions, with(scope, values), depth)
              + ")");
    }
    for (Name value : values) {
      List<Name> visible = slips() ? with(with(scope, functions), values) : scope;
      bindings.append(
          "\n (" + value.text() + " . " + expression(value.sort(), visible, depth - 1) + ")");
    }
    return form("LETREC", call(sort, with(with(scope, functions), values), depth - 1) + bindings);
  }

  private String function(Name function, List<Name> siblings, List<Name> outer, int depth) {
    List<Name> parameters = function.parameters().stream().map(this::value).toList();
    String fuel = parameters.get(0).text();
    String less = form("SUB", fuel, form("QUOTE", "1"));
    List<Name> scope = with(outer, parameters);
    List<Name> callable =
        siblings.stream().map(g -> new Name(g.text(), g.sort(), g.parameters(), less)).toList();
    String body =
        form(
            "IF",
            form("LEQ", fuel, form("QUOTE", "0")),
            expression(function.sort(), scope, 1),
            expression(function.sort(), with(scope, callable), depth));
    return form(
        "LAMBDA",
        parameters.stream().map(Name::text).collect(Collectors.joining(" ", "(", ")")),
        body);
  }

  private String call(Sort sort, List<Name> scope, int depth) {
    List<Name> functions =
        scope.stream().filter(name -> name.sort() == sort && !name.parameters().isEmpty()).toList();
    if (functions.isEmpty()) {
      return primitive(sort, scope, depth);
    }
    Name function = pick(functions);
    // An IF hides which function is called, so that the call goes through a closure.
    String callee =
        random.nextInt(4) == 0
            ? form("IF", leaf(Sort.TRUTH, scope), function.text(), function.text())
            : function.text();
    var words = new ArrayList<>(List.of(callee, function.fuel()));
    function.parameters().stream()
        .skip(1)
        .forEach(parameter -> words.add(expression(parameter, scope, depth - 1)));
    if (slips()) {
      words.add(leaf(Sort.INTEGER, scope));
    } else if (slips()) {
      words.remove(words.size() - 1);
    }
    return "(" + String.join(" ", words) + ")";
  }

  private String form(String keyword, String... operands) {
    return "(" + spelt(keyword) + " " + String.join(" ", operands) + ")";
  }

  private String spelt(String text) {
    return lazy ? text.toLowerCase(Locale.ROOT) : text;
  }

  private Name value(Sort sort) {
    return new Name("X" + names++, sort, List.of(), "");
  }

  private Sort anySort() {
    return random.nextBoolean() ? Sort.INTEGER : pick(List.of(Sort.values()));
  }

  private boolean slips() {
    return random.nextInt(slipOneIn) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Name> with(List<Name> scope, List<Name> more) {
    return Stream.concat(scope.stream(), more.stream()).toList();
  }
}
