package secd.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import secd.diagnostic.Fault;
import secd.isa.Notation;

/**
 * Generates programs that end, and on which all real machines agree. They use a few names again and
 * again, so that these hide each other; they share lists, and keep functions in pairs.
 */
public final class RandomCases {
  private static final int DEPTH = 5;

  private static final List<String> NAMES = List.of("X", "Y", "X1", "X12", "XY", "N", "G");

  private final Random random;

  private enum Sort {
    NUMBER,
    LIST,
    /** From two numbers to a number. */
    FUNCTION,
    /** A pair of a function and a list. */
    RECORD,
    /** The name of a function that is calling itself, which nothing else may use. */
    HIDDEN
  }

  private record Variable(String name, Sort sort) {}

  private RandomCases(long seed) {
    random = new Random(seed);
  }

  /** The same cases for the same seed, in every notation. */
  public static List<ConformanceCase> generate(int count, long seed) {
    var generator = new RandomCases(seed);
    var cases = new ArrayList<ConformanceCase>();
    while (cases.size() < count) {
      String text =
          generator.expression(
              generator.random.nextBoolean() ? Sort.NUMBER : Sort.LIST, List.of(), DEPTH);
      var test =
          new ConformanceCase(
              "random-" + (cases.size() + 1),
              ConformanceCase.Group.RANDOM,
              "random",
              Problem.read(text),
              List.of());
      if (isFair(test)) {
        cases.add(test);
      }
    }
    return cases;
  }

  /** Whether a case compiles, gives data, and meets no corner. */
  static boolean isFair(ConformanceCase test) {
    try {
      Problem problem = Problem.of(test, Notation.BOOK, Problem.Shape.SHORTEST);
      return problem.program().warnings().isEmpty() && Oracle.avoidsCorners(problem);
    } catch (Fault fault) {
      return false;
    }
  }

  private String expression(Sort sort, List<Variable> scope, int depth) {
    List<Variable> fitting = scope.stream().filter(variable -> variable.sort() == sort).toList();
    if (!fitting.isEmpty() && random.nextInt(depth + 2) < 2) {
      return fitting.get(random.nextInt(fitting.size())).name();
    } else if (depth == 0) {
      return switch (sort) {
        case NUMBER -> Integer.toString(random.nextInt(20));
        case LIST -> pick("'NIL", "'(1)", "'(5 8 2)");
        case FUNCTION -> lambda(scope, 0);
        case RECORD, HIDDEN -> operation(sort, scope, 0);
      };
    }
    int inner = depth - 1;
    return switch (random.nextInt(7)) {
      case 0 ->
          SourceText.list(
              "IF",
              test(scope, inner),
              expression(sort, scope, inner),
              expression(sort, scope, inner));
      case 1 -> let(sort, scope, inner);
      case 2 ->
          sort == Sort.NUMBER || sort == Sort.LIST
              ? recursion(sort, scope, inner)
              : operation(sort, scope, inner);
      default -> operation(sort, scope, inner);
    };
  }

  private String operation(Sort sort, List<Variable> scope, int depth) {
    if (sort == Sort.RECORD) {
      return SourceText.list(
          "CONS", expression(Sort.FUNCTION, scope, depth), expression(Sort.LIST, scope, depth));
    } else if (sort != Sort.NUMBER && random.nextInt(4) == 0) {
      return SourceText.list(
          sort == Sort.LIST ? "CDR" : "CAR", expression(Sort.RECORD, scope, depth));
    } else if (sort == Sort.FUNCTION) {
      return lambda(scope, depth);
    } else if (random.nextInt(5) == 0) {
      return SourceText.list(
          sort == Sort.LIST ? "CDR" : "CAR", expression(Sort.LIST, scope, depth));
    }
    String operator =
        sort == Sort.LIST
            ? "CONS"
            : random.nextInt(3) == 0
                ? expression(Sort.FUNCTION, scope, depth)
                : pick("ADD", "ADD", "SUB", "MUL", "DIV", "REM");
    return SourceText.list(
        operator, expression(Sort.NUMBER, scope, depth), expression(sort, scope, depth));
  }

  private String test(List<Variable> scope, int depth) {
    return random.nextInt(3) == 0
        ? SourceText.list("ATOM", expression(Sort.LIST, scope, depth))
        : SourceText.list(
            pick("EQ", "LEQ"),
            expression(Sort.NUMBER, scope, depth),
            expression(Sort.NUMBER, scope, depth));
  }

  private String lambda(List<Variable> scope, int depth) {
    Variable x = fresh(Sort.NUMBER);
    Variable y = other(x, Sort.NUMBER);
    return SourceText.list(
        "LAMBDA",
        SourceText.list(x.name(), y.name()),
        expression(Sort.NUMBER, extend(scope, x, y), depth));
  }

  private String let(Sort sort, List<Variable> scope, int depth) {
    Variable x = fresh(Sort.values()[random.nextInt(Sort.values().length - 1)]);
    Variable y = other(x, random.nextBoolean() ? Sort.NUMBER : Sort.LIST);
    return SourceText.list(
        "LET",
        expression(sort, extend(scope, x, y), depth),
        SourceText.list(x.name(), ".", expression(x.sort(), scope, depth)),
        SourceText.list(y.name(), ".", expression(y.sort(), scope, depth)));
  }

  /** A function that counts down, and combines each count with the value for the next. */
  private String recursion(Sort sort, List<Variable> scope, int depth) {
    Variable self = fresh(Sort.HIDDEN);
    Variable count = other(self, Sort.NUMBER);
    List<Variable> inner = extend(scope, self, count);
    return String.format(
        Locale.ROOT,
        "(LETREC (%1$s %3$d) (%1$s LAMBDA (%2$s) (IF (EQ %2$s 0) %4$s (%5$s %6$s (%1$s (SUB %2$s"
            + " 1))))))",
        self.name(),
        count.name(),
        random.nextInt(4),
        expression(sort, inner, depth),
        sort == Sort.LIST ? "CONS" : "ADD",
        expression(Sort.NUMBER, inner, depth));
  }

  private Variable fresh(Sort sort) {
    return new Variable(NAMES.get(random.nextInt(NAMES.size())), sort);
  }

  /** A variable for the same frame as {@code first}. */
  private Variable other(Variable first, Sort sort) {
    int further = 1 + random.nextInt(NAMES.size() - 1);
    return new Variable(NAMES.get((NAMES.indexOf(first.name()) + further) % NAMES.size()), sort);
  }

  private static List<Variable> extend(List<Variable> scope, Variable... more) {
    Stream<Variable> visible =
        scope.stream()
            .filter(outer -> Stream.of(more).noneMatch(inner -> inner.name().equals(outer.name())));
    return Stream.concat(visible, Stream.of(more)).toList();
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
