package secd.jit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes well-scoped source from a seed. Any sort of value may be within any other, a variable is
 * taken apart again and again, and a result may hold closures and cycles. Most programs run a good
 * while, and some meet a wrong operand, a wrong number of arguments or a name that is not set yet.
 */
final class RandomPrograms {
  private static final List<String> INTEGERS =
      List.of(
          """
          0 1 2 3 -1 7 31 63 64 2147483647 -2147483648 4294967296 576460752303423487
          576460752303423488 -576460752303423488 4611686018427387903 4611686018427387904
          -4611686018427387904 -4611686018427387905 9223372036854775807
          -9223372036854775808 100000000000000000000000
          """
              .split("\\s"));
  private static final List<String> OPERATORS =
      List.of(
          "ADD", "SUB", "MUL", "DIV", "REM", "ADD", "SUB", "BITAND", "BITOR", "BITXOR", ">>",
          ">>>");
  private static final Sort INTEGER = new Sort(Kind.INTEGER);
  private static final Sort TRUTH = new Sort(Kind.TRUTH);
  private static final Sort ANYTHING = new Sort(Kind.ANYTHING);

  private final Random random;
  private final boolean lazy;
  private final RandomCode code;
  private final int slipOneIn;
  private final boolean looksInside;
  private final boolean chooses;
  private int names;

  private enum Kind {
    INTEGER,
    TRUTH,
    ANYTHING,
    PAIR,
    RECIPE,
    FUNCTION
  }

  /** The parts of a function's sort are that of its value, and then those of its parameters. */
  private record Sort(Kind kind, List<Sort> parts) {
    Sort(Kind kind, Sort... parts) {
      this(kind, List.of(parts));
    }

    List<Sort> results() {
      return kind == Kind.FUNCTION ? parts.subList(0, 1) : parts;
    }

    boolean leadsTo(Sort wanted) {
      return equals(wanted) || results().stream().anyMatch(part -> part.leadsTo(wanted));
    }
  }

  /**
   * A name in scope. A function with {@code fuel} is given that first, so that its recursion ends.
   * A name that {@code waits} for its LETREC is used only within a LAMBDA or a DELAY.
   */
  private record Name(String text, Sort sort, String fuel, boolean waits) {}

  RandomPrograms(Random random, RandomCode code) {
    this.random = random;
    this.lazy = code.language().dialect().isLazy();
    this.code = code;
    slipOneIn = oneIn(3) ? 50 : 100_000;
    looksInside = oneIn(3);
    chooses = !code.language().isLazy() && oneIn(5);
  }

  String program() {
    // What the outermost LET binds is constant to the translator.
    List<Name> globals =
        Stream.generate(() -> name(holding(oneIn(2) ? ANYTHING : sort(1))))
            .limit(random.nextInt(3))
            .toList();
    String main =
        recursion(
            oneIn(2) ? INTEGER : oneIn(2) ? ANYTHING : sort(2), globals, 3 + random.nextInt(3));
    return globals.isEmpty()
        ? main
        : form("LET", main, bindings(globals, name -> make(name.sort(), List.of(), 2)));
  }

  private Sort sort(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 10)) {
      case 0, 1 -> INTEGER;
      case 2 -> oneIn(2) ? TRUTH : INTEGER;
      case 3 -> ANYTHING;
      case 4, 5 -> new Sort(Kind.PAIR, sort(depth - 1), sort(depth - 1));
      case 6, 7 -> new Sort(Kind.RECIPE, sort(depth - 1));
      default ->
          new Sort(
              Kind.FUNCTION,
              Stream.generate(() -> sort(depth - 1)).limit(1 + random.nextInt(3)).toList());
    };
  }

  private String expression(Sort wanted, List<Name> scope, int depth) {
    Sort sort = slips() ? sort(1) : wanted;
    int less = depth - 1;
    if (depth <= 0) {
      return oneIn(5) ? make(sort, scope, depth) : use(sort, scope, depth);
    }
    return switch (random.nextInt(16)) {
      case 0, 1 ->
          form(
              "IF",
              expression(oneIn(12) ? ANYTHING : TRUTH, scope, less),
              expression(sort, scope, less),
              expression(sort, scope, less));
      case 2, 3 -> let(sort, scope, less);
      case 4 -> recursion(sort, scope, less);
      case 5 -> knot(sort, scope, less);
      case 6 -> {
        Sort holder = holding(sort);
        yield takeApart(expression(holder, scope, less), holder, "", sort, scope, less);
      }
      case 7 -> odd(sort, scope, less);
      case 8, 9, 10, 11 -> use(sort, scope, less);
      default -> make(sort, scope, less);
    };
  }

  private Sort holding(Sort part) {
    return switch (random.nextInt(4)) {
      case 0 -> new Sort(Kind.PAIR, part, sort(1));
      case 1 -> new Sort(Kind.PAIR, sort(1), part);
      case 2 -> new Sort(Kind.RECIPE, part);
      default -> new Sort(Kind.FUNCTION, part, sort(1));
    };
  }

  /** Takes a variable apart, preferably one of the innermost, until it gives what is wanted. */
  private String use(Sort wanted, List<Name> scope, int depth) {
    List<Name> usable =
        scope.stream()
            .filter(
                name ->
                    (!name.waits() || slips())
                        && (wanted == ANYTHING || name.sort().leadsTo(wanted)))
            .filter(name -> depth >= 0 || wanted == ANYTHING || name.sort().equals(wanted))
            .toList();
    if (usable.isEmpty()) {
      return make(wanted, scope, depth);
    }
    return use(
        usable.get(Math.max(random.nextInt(usable.size()), random.nextInt(usable.size()))),
        wanted,
        scope,
        depth);
  }

  private String use(Name name, Sort wanted, List<Name> scope, int depth) {
    // An IF hides which value it is from the translator.
    String text =
        oneIn(8) ? form("IF", form("ATOM", quote("A")), name.text(), name.text()) : name.text();
    return takeApart(text, name.sort(), name.fuel(), wanted, scope, depth);
  }

  private String takeApart(
      String value, Sort sort, String fuel, Sort wanted, List<Name> scope, int depth) {
    if (sort.equals(wanted)
        || (wanted == ANYTHING && (sort.parts().isEmpty() || depth < 0 || oneIn(2)))) {
      return value;
    }
    int part = random.nextInt(sort.results().size());
    part = wanted == ANYTHING || sort.parts().get(part).leadsTo(wanted) ? part : 1 - part;
    String taken =
        switch (sort.kind()) {
          case PAIR -> part == 0 ? car(value) : cdr(value);
          case RECIPE -> lazy ? value : form("FORCE", value);
          default -> call(value, sort, fuel, scope, depth - 1);
        };
    return takeApart(taken, sort.parts().get(part), "", wanted, scope, depth);
  }

  private String call(String function, Sort sort, String fuel, List<Name> scope, int depth) {
    var words = new ArrayList<>(List.of(function));
    for (Sort parameter : sort.parts().subList(1, sort.parts().size())) {
      words.add(words.size() == 1 && !fuel.isEmpty() ? fuel : expression(parameter, scope, depth));
    }
    if (slips()) {
      words.add(quote("0"));
    } else if (slips() && words.size() > 1) {
      words.remove(words.size() - 1);
    }
    return "(" + String.join(" ", words) + ")";
  }

  private String make(Sort sort, List<Name> scope, int depth) {
    Function<Sort, String> part =
        wanted ->
            depth < -1
                ? make(wanted, scope, depth - 1)
                : depth <= 0 ? use(wanted, scope, depth - 1) : plainly(wanted, scope, depth);
    if (looksInside
        && sort.kind() == Kind.FUNCTION
        && sort.parts().get(0) == ANYTHING
        && oneIn(2)) {
      return quote("(" + code.function(sort.parts().size() - 1) + ")");
    }
    return switch (sort.kind()) {
      case INTEGER ->
          depth <= 0 ? quote(pick(oneIn(4) ? INTEGERS : INTEGERS.subList(0, 6))) : arithmetic(part);
      case TRUTH -> depth < 0 ? quote(pick(List.of("T", "F", "NIL"))) : test(part);
      case ANYTHING ->
          depth <= 0
              ? quote(pick(List.of("NIL", "A", "0", "1", "T", "F", "(1 2)")))
              : part.apply(sort(2));
      case PAIR -> form("CONS", part.apply(sort.parts().get(0)), part.apply(sort.parts().get(1)));
      case RECIPE -> {
        String value = plainly(sort.parts().get(0), deferred(scope), depth);
        yield lazy ? value : form("DELAY", value);
      }
      case FUNCTION ->
          lambda(
              sort,
              parameters -> plainly(sort.parts().get(0), with(deferred(scope), parameters), depth));
    };
  }

  /** Often a value that is made on the spot, where the translator can see what it is. */
  private String plainly(Sort sort, List<Name> scope, int depth) {
    if (depth < 0 || oneIn(3)) {
      return expression(sort, scope, depth);
    }
    return sort.parts().isEmpty() ? use(sort, scope, depth - 1) : make(sort, scope, depth);
  }

  private String lambda(Sort sort, Function<List<Name>, String> body) {
    List<Name> parameters = sort.parts().stream().skip(1).map(this::name).toList();
    return form(
        "LAMBDA",
        parameters.stream().map(Name::text).collect(Collectors.joining(" ", "(", ")")),
        body.apply(parameters));
  }

  private String arithmetic(Function<Sort, String> part) {
    String operator = pick(lazy ? OPERATORS.subList(0, 7) : OPERATORS);
    boolean isFussy = List.of("DIV", "REM", ">>").contains(operator) && !slips();
    return form(
        operator,
        part.apply(INTEGER),
        isFussy ? quote(pick(List.of("1", "3", "70"))) : part.apply(INTEGER));
  }

  private String test(Function<Sort, String> part) {
    return switch (random.nextInt(4)) {
      case 0 ->
          form(
              lazy ? "ATOM" : pick(List.of("ATOM", "NUMBER", "SYMBOL", "NULL", "NOT")),
              part.apply(ANYTHING));
      case 1 -> form("LEQ", part.apply(INTEGER), part.apply(INTEGER));
      default -> {
        Sort compared = pick(List.of(ANYTHING, INTEGER, TRUTH));
        yield form("EQ", part.apply(compared), part.apply(compared));
      }
    };
  }

  /** Output, choice, and what only a program that looks inside the machine can do. */
  private String odd(Sort sort, List<Name> scope, int depth) {
    Function<Sort, String> part = wanted -> expression(wanted, scope, depth);
    if (chooses) {
      return oneIn(2)
          ? car(form("OR", form("LIST", part.apply(sort)), form("LIST", part.apply(sort))))
          : form("IF", part.apply(TRUTH), "(NONE)", part.apply(sort));
    } else if (!looksInside || oneIn(4)) {
      return lazy ? part.apply(sort) : form("TRACE", part.apply(ANYTHING), part.apply(sort));
    }
    String here = cdr(form("LAMBDA", "()", quote("0")));
    Name x = name(sort);
    if (sort.kind() == Kind.FUNCTION && !lazy) {
      return form(
          "LET",
          form("CONS", car(x.text()), oneIn(4) ? here : cdr(x.text())),
          binding(x, part.apply(sort)));
    } else if (sort == ANYTHING && oneIn(2)) {
      return oneIn(2)
          ? here
          : form(oneIn(2) ? "CAR" : "CDR", part.apply(new Sort(Kind.FUNCTION, sort(1))));
    }
    // Code is applied as data, and the program looks at its value before it goes on.
    String function =
        lazy || oneIn(2)
            ? quote("(" + code.function(2) + ")")
            : form("CONS", quote(code.function(2)), oneIn(2) ? here : form("LIST", here));
    Name seen = name(ANYTHING);
    String rest = expression(sort, with(scope, List.of(seen)), depth);
    return form(
        "LET",
        form("IF", form("ATOM", seen.text()), rest, use(sort, scope, 0)),
        binding(
            seen,
            "("
                + function
                + " "
                + part.apply(ANYTHING)
                + " "
                + part.apply(new Sort(Kind.FUNCTION, ANYTHING))
                + ")"));
  }

  private String let(Sort sort, List<Name> scope, int depth) {
    List<Name> frame =
        Stream.generate(() -> name(oneIn(2) ? holding(oneIn(2) ? sort : holding(sort)) : sort(2)))
            .limit(1 + random.nextInt(2))
            .toList();
    return form(
        "LET",
        usesOften(sort, frame, scope, depth),
        bindings(frame, name -> plainly(name.sort(), scope, depth)));
  }

  /** A LETREC of any values, which may point to one another from within closures and recipes. */
  private String knot(Sort sort, List<Name> scope, int depth) {
    List<Name> frame =
        Stream.generate(
                () -> name(holding(oneIn(2) ? sort : new Sort(Kind.PAIR, sort(1), ANYTHING))))
            .limit(1 + random.nextInt(2))
            .toList();
    List<Name> waiting =
        frame.stream()
            .map(name -> new Name(name.text(), oneIn(8) ? name.sort() : ANYTHING, "", !lazy))
            .toList();
    return form(
        "LETREC",
        usesOften(sort, frame, scope, depth),
        bindings(
            frame,
            name ->
                looksInside && oneIn(3)
                    ? odd(name.sort(), with(scope, waiting), depth)
                    : plainly(name.sort(), with(scope, waiting), depth)));
  }

  /** The body of a LET or LETREC, which uses a name of its {@code frame} more than once. */
  private String usesOften(Sort sort, List<Name> frame, List<Name> outer, int depth) {
    List<Name> scope = with(outer, frame);
    Name name = pick(frame);
    Function<Sort, String> use =
        wanted ->
            wanted == ANYTHING || name.sort().leadsTo(wanted)
                ? use(name, wanted, scope, depth - 1)
                : expression(wanted, scope, depth);
    if (oneIn(4)) {
      return expression(sort, scope, depth);
    } else if (sort == INTEGER || sort == ANYTHING) {
      return form(sort == INTEGER ? "ADD" : "CONS", use.apply(sort), use.apply(sort));
    }
    return lazy || oneIn(2)
        ? form("IF", form("ATOM", use.apply(ANYTHING)), use.apply(sort), use.apply(sort))
        : form("TRACE", form("LIST", use.apply(ANYTHING), use.apply(ANYTHING)), use.apply(sort));
  }

  /** Each function takes fuel first, and calls those of its LETREC only with less of it. */
  private String recursion(Sort sort, List<Name> scope, int depth) {
    var functions = new ArrayList<Name>();
    for (int i = random.nextInt(2); i >= 0; i--) {
      var parts = new ArrayList<>(List.of(i == 0 ? sort : sort(1), INTEGER));
      Stream.generate(() -> sort(2)).limit(oneIn(10) ? 6 : random.nextInt(3)).forEach(parts::add);
      functions.add(
          new Name(
              "G" + names++,
              new Sort(Kind.FUNCTION, parts),
              quote("" + (1 + random.nextInt(4))),
              false));
    }
    Name last = functions.get(functions.size() - 1);
    return form(
        "LETREC",
        call(last.text(), last.sort(), last.fuel(), scope, depth - 2),
        bindings(
            functions,
            function ->
                lambda(
                    function.sort(),
                    parameters ->
                        body(
                            function,
                            functions,
                            with(deferred(scope), parameters),
                            parameters.get(0),
                            depth))));
  }

  private String body(Name function, List<Name> siblings, List<Name> scope, Name fuel, int depth) {
    String less = form("SUB", fuel.text(), quote("1"));
    List<Name> inner =
        with(scope, siblings.stream().map(g -> new Name(g.text(), g.sort(), less, false)).toList());
    Sort sort = function.sort().parts().get(0);
    String step =
        oneIn(2)
            ? expression(sort, inner, depth)
            : call(function.text(), function.sort(), less, inner, depth - 1);
    Name result = name(sort);
    if ((sort == INTEGER || sort == ANYTHING) && oneIn(2)) {
      step = form(sort == INTEGER ? "ADD" : "CONS", expression(sort, scope, depth), step);
    }
    return form(
        "IF",
        form("LEQ", fuel.text(), quote("0")),
        expression(sort, scope, 1),
        oneIn(2)
            ? step
            : form(
                "LET",
                expression(sort, with(inner, List.of(result)), depth - 1),
                binding(result, step)));
  }

  private static String bindings(List<Name> frame, Function<Name, String> value) {
    return frame.stream()
        .map(name -> binding(name, value.apply(name)))
        .collect(Collectors.joining("\n "));
  }

  private static String binding(Name name, String value) {
    return "(" + name.text() + " . " + value + ")";
  }

  private static List<Name> deferred(List<Name> scope) {
    return scope.stream()
        .map(name -> new Name(name.text(), name.sort(), name.fuel(), false))
        .toList();
  }

  private String car(String pair) {
    return form("CAR", pair);
  }

  private String cdr(String pair) {
    return form("CDR", pair);
  }

  private String quote(String datum) {
    return form("QUOTE", datum);
  }

  private String form(String keyword, String... operands) {
    String word =
        lazy
            ? Map.of("CAR", "HEAD", "CDR", "TAIL")
                .getOrDefault(keyword, keyword)
                .toLowerCase(Locale.ROOT)
            : keyword;
    return "(" + word + " " + String.join(" ", operands) + ")";
  }

  private Name name(Sort sort) {
    return new Name("X" + names++, sort, "", false);
  }

  private boolean slips() {
    return oneIn(slipOneIn);
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Name> with(List<Name> scope, List<Name> more) {
    return Stream.concat(scope.stream(), more.stream()).toList();
  }
}
