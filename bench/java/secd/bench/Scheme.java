package secd.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import secd.host.InputFile;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Rewrites a strict workload in Scheme, form for form. */
final class Scheme {
  private static final Map<String, String> OPERATORS =
      Map.of(
          "ADD",
          "+",
          "SUB",
          "-",
          "MUL",
          "*",
          "DIV",
          "quotient",
          "REM",
          "remainder",
          "CAR",
          "car",
          "CDR",
          "cdr",
          "CONS",
          "cons");
  private static final Map<String, String> TESTS =
      Map.of("EQ", "(eqv? %s)", "LEQ", "(<= %s)", "ATOM", "(not (pair? %s))");

  private Scheme() {}

  static String of(Workload workload) {
    Datum program =
        Reader.readOne(
            InputFile.read(workload.file()), LexicalSyntax.BOOK, "a workload is one expression");
    return "(display (apply "
        + expression(program)
        + " (map string->number (cdr (command-line)))))\n";
  }

  private static String expression(Datum datum) {
    if (datum instanceof Datum.Symbol symbol) {
      return "v" + symbol.name();
    }
    List<Datum> parts = datum.items();
    List<Datum> operands = parts.subList(1, parts.size());
    String head = head(datum);
    return switch (head) {
      case "QUOTE" -> "'" + constant(parts.get(1));
      case "EQ", "LEQ", "ATOM" -> "(if " + test(datum) + " 'T 'F)";
      case "IF" -> "(if " + test(parts.get(1)) + " " + all(parts.subList(2, 4)) + ")";
      case "LAMBDA" ->
          "(lambda (" + all(parts.get(1).items()) + ") " + expression(parts.get(2)) + ")";
      case "LET", "LETREC" ->
          "("
              + head.toLowerCase(Locale.ROOT)
              + " ("
              + bindings(parts.subList(2, parts.size()))
              + ") "
              + expression(parts.get(1))
              + ")";
      default ->
          "("
              + (OPERATORS.containsKey(head) ? OPERATORS.get(head) : expression(parts.get(0)))
              + " "
              + all(operands)
              + ")";
    };
  }

  private static String test(Datum datum) {
    String form = TESTS.get(head(datum));
    return form == null
        ? "(eq? " + expression(datum) + " 'T)"
        : form.formatted(all(((Datum.Pair) datum).cdr().items()));
  }

  private static String head(Datum datum) {
    return datum instanceof Datum.Pair pair && pair.car() instanceof Datum.Symbol symbol
        ? symbol.name()
        : "";
  }

  private static String bindings(List<Datum> pairs) {
    return pairs.stream()
        .map(Datum.Pair.class::cast)
        .map(pair -> "(" + all(List.of(pair.car(), pair.cdr())) + ")")
        .collect(Collectors.joining(" "));
  }

  private static String all(List<Datum> data) {
    return data.stream().map(Scheme::expression).collect(Collectors.joining(" "));
  }

  private static String constant(Datum datum) {
    if (datum instanceof Datum.Pair pair) {
      return "(" + constant(pair.car()) + " . " + constant(pair.cdr()) + ")";
    } else if (datum instanceof Datum.Int number) {
      return number.value().toString();
    }
    return datum.isNil() ? "()" : ((Datum.Symbol) datum).name();
  }
}
