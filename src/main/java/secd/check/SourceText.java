package secd.check;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import secd.isa.Data;
import secd.isa.PlainGraph;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.Printer;

/**
 * Writes a case's expression in the plainest form of a language, which any compiler of it takes.
 */
final class SourceText {
  private static final Map<String, String> SCHEME_NAMES =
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
          "LEQ",
          "<=",
          "EQ",
          "eq?");

  private SourceText() {}

  /** An S-expression as secd prints it. */
  static String of(Datum datum) {
    var memory = new Memory();
    var text = new StringBuilder();
    Printer.print(new PlainGraph(memory), Data.load(memory, datum), text);
    return text.toString();
  }

  /** The book's LispKit, in which even a number is quoted. */
  static String lispKit(Datum expression) {
    List<Datum> items = expression.items();
    if (expression instanceof Datum.Int) {
      return list("QUOTE", of(expression));
    } else if (items.isEmpty() || expression.startsWith("QUOTE")) {
      return of(expression);
    } else if (expression.startsWith("LAMBDA")) {
      return list("LAMBDA", of(items.get(1)), lispKit(items.get(2)));
    } else if (isBlock(expression)) {
      return list(
          of(items.get(0)),
          lispKit(items.get(1)),
          bindings(items, binding -> list(of(binding.car()), ".", lispKit(binding.cdr()))));
    }
    return list(items.stream().map(SourceText::lispKit).toArray(String[]::new));
  }

  static String scheme(Datum expression) {
    return schemeInAnyCase(expression).toLowerCase(Locale.ROOT);
  }

  private static String schemeInAnyCase(Datum expression) {
    List<Datum> items = expression.items();
    if (items.isEmpty()) {
      return SCHEME_NAMES.getOrDefault(of(expression), of(expression));
    } else if (expression.startsWith("QUOTE")) {
      return list("quote", schemeData(items.get(1)));
    } else if (expression.startsWith("LAMBDA")) {
      return list("lambda", schemeData(items.get(1)), scheme(items.get(2)));
    } else if (expression.startsWith("ATOM")) {
      return list("not", list("pair?", scheme(items.get(1))));
    } else if (isBlock(expression)) {
      return list(
          of(items.get(0)),
          list(bindings(items, binding -> list(of(binding.car()), scheme(binding.cdr())))),
          scheme(items.get(1)));
    }
    return list(items.stream().map(SourceText::scheme).toArray(String[]::new));
  }

  private static String schemeData(Datum datum) {
    return of(datum).replaceAll("\\bNIL\\b", "()");
  }

  static boolean isBlock(Datum expression) {
    return expression.startsWith("LET") || expression.startsWith("LETREC");
  }

  private static String bindings(List<Datum> block, Function<Datum.Pair, String> text) {
    return block.stream()
        .skip(2)
        .map(Datum.Pair.class::cast)
        .map(text)
        .collect(Collectors.joining(" "));
  }

  static String list(String... items) {
    return "(" + String.join(" ", items) + ")";
  }
}
