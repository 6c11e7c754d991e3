package secd.check;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Writes well-typed LispKit. It reuses a few names, so that inner variables shadow outer ones. The
 * numbered problems depend on every draw of the dice here, so that order must not change.
 */
final class RandomExpressions {

  private static final List<Variable> PARAMETERS =
      List.of(new Variable("X", Sort.NUMBER), new Variable("Y", Sort.NUMBER));

  private final Dice random;
  private final Topic topic;
  private final List<String> names;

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

  /** The expressions use nothing that comes after {@code topic}. */
  RandomExpressions(Dice random, Topic topic, List<String> names) {
    this.random = random;
    this.names = names;
    this.topic = topic;
  }

  String any(int depth) {
    return expression(random.nextInt(2) == 0 ? Sort.NUMBER : Sort.LIST, List.of(), depth);
  }

  /** An expression whose outermost form is the topic's. */
  String onTopic(int depth) {
    List<Variable> none = List.of();
    Sort sort = random.nextInt(2) == 0 ? Sort.NUMBER : Sort.LIST;
    return switch (topic) {
      case ARITHMETIC -> operation(Sort.NUMBER, none, depth);
      case LISTS -> operation(Sort.LIST, none, depth);
      case IF -> conditional(sort, none, depth - 1);
      case CALLS -> call(SourceText.list("LAMBDA (X Y)", operation(Sort.NUMBER, PARAMETERS, 1)));
      case CLOSURES -> call(closure(depth - 1));
      case LETREC -> recursion(new Variable("G", Sort.HIDDEN), sort, none, random.nextInt(2));
    };
  }

  private String call(String function) {
    return SourceText.list(
        function, expression(Sort.NUMBER, List.of(), 0), expression(Sort.NUMBER, List.of(), 0));
  }

  /** A function that outlives the LET whose variable it uses. */
  private String closure(int depth) {
    String body = expression(Sort.NUMBER, PARAMETERS, depth);
    String function =
        SourceText.list("LAMBDA (X Y)", SourceText.list(pick("ADD", "SUB", "MUL"), body, "N"));
    return SourceText.list(
        "LET", function, SourceText.list("N .", expression(Sort.NUMBER, List.of(), 0)));
  }

  private boolean mayUse(Topic needed) {
    return needed.compareTo(topic) <= 0;
  }

  private String conditional(Sort sort, List<Variable> scope, int depth) {
    return SourceText.list(
        "IF", test(scope, depth), expression(sort, scope, depth), expression(sort, scope, depth));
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
    int form = random.nextInt(7);
    if (form == 0 && mayUse(Topic.IF)) {
      return conditional(sort, scope, inner);
    } else if (form == 1 && mayUse(Topic.CLOSURES)) {
      return let(sort, scope, inner);
    } else if (form == 2 && mayUse(Topic.LETREC) && (sort == Sort.NUMBER || sort == Sort.LIST)) {
      return recursion(fresh(Sort.HIDDEN), sort, scope, inner);
    }
    return operation(sort, scope, inner);
  }

  private String operation(Sort sort, List<Variable> scope, int depth) {
    if (sort == Sort.RECORD) {
      return SourceText.list(
          "CONS", expression(Sort.FUNCTION, scope, depth), expression(Sort.LIST, scope, depth));
    } else if (sort != Sort.NUMBER && mayUse(Topic.CLOSURES) && random.nextInt(4) == 0) {
      return SourceText.list(
          sort == Sort.LIST ? "CDR" : "CAR", expression(Sort.RECORD, scope, depth));
    } else if (sort == Sort.FUNCTION) {
      return lambda(scope, depth);
    } else if (mayUse(Topic.LISTS) && random.nextInt(topic == Topic.LISTS ? 2 : 5) == 0) {
      return SourceText.list(
          sort == Sort.LIST ? "CDR" : "CAR", expression(Sort.LIST, scope, depth));
    }
    String operator =
        sort == Sort.LIST
            ? "CONS"
            : mayUse(Topic.CALLS) && random.nextInt(3) == 0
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
    Variable y = other(x, random.nextInt(2) == 0 ? Sort.NUMBER : Sort.LIST);
    return SourceText.list(
        "LET",
        expression(sort, extend(scope, x, y), depth),
        SourceText.list(x.name(), ".", expression(x.sort(), scope, depth)),
        SourceText.list(y.name(), ".", expression(y.sort(), scope, depth)));
  }

  /** A function that counts down, and combines each count with the value for the next. */
  private String recursion(Variable self, Sort sort, List<Variable> scope, int depth) {
    Variable count = other(self, Sort.NUMBER);
    List<Variable> inner = extend(scope, self, count);
    return String.format(
        Locale.ROOT,
        "(LETREC (%1$s %3$d) (%1$s LAMBDA (%2$s) (IF (EQ %2$s 0) %4$s (%5$s %6$s (%1$s (SUB %2$s"
            + " 1))))))",
        self.name(),
        count.name(),
        1 + random.nextInt(3),
        expression(sort, inner, depth),
        sort == Sort.LIST ? "CONS" : "ADD",
        expression(Sort.NUMBER, inner, depth));
  }

  private Variable fresh(Sort sort) {
    return new Variable(names.get(random.nextInt(names.size())), sort);
  }

  /** A variable for the same frame as {@code first}. */
  private Variable other(Variable first, Sort sort) {
    int further = 1 + random.nextInt(names.size() - 1);
    return new Variable(names.get((names.indexOf(first.name()) + further) % names.size()), sort);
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
