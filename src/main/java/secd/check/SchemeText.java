package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import secd.syntax.Datum;

/** Writes a LispKit expression in the plainest Scheme, form for form. T and F become #t and #f. */
public final class SchemeText {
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
          "LEQ",
          "<=",
          "EQ",
          "eq?");

  private SchemeText() {}

  public static String of(Datum expression) {
    List<Datum> items = expression.items();
    if (items.isEmpty()) {
      return OPERATORS.getOrDefault(expression.atomText(), word(expression));
    } else if (expression.startsWith("QUOTE")) {
      return SourceText.list("quote", data(items.get(1)));
    } else if (expression.startsWith("LAMBDA")) {
      return SourceText.list("lambda", all(items.get(1).items()), of(items.get(2)));
    } else if (expression.startsWith("ATOM")) {
      return SourceText.list("not", SourceText.list("pair?", of(items.get(1))));
    } else if (SourceText.isBlock(expression)) {
      String bindings =
          SourceText.bindings(items, binding -> all(List.of(binding.car(), binding.cdr())));
      return SourceText.list(word(items.get(0)), SourceText.list(bindings), of(items.get(1)));
    }
    return all(items);
  }

  private static String all(List<Datum> expressions) {
    return SourceText.list(expressions.stream().map(SchemeText::of).toArray(String[]::new));
  }

  private static String data(Datum datum) {
    if (!(datum instanceof Datum.Pair)) {
      return datum.isNil() ? "()" : datum.is("T") ? "#t" : datum.is("F") ? "#f" : word(datum);
    }
    var text = new StringJoiner(" ", "(", ")");
    Datum rest = datum;
    for (; rest instanceof Datum.Pair pair; rest = pair.cdr()) {
      text.add(data(pair.car()));
    }
    return (rest.isNil() ? text : text.add(".").add(data(rest))).toString();
  }

  private static String word(Datum atom) {
    return requireNonNull(atom.atomText()).toLowerCase(Locale.ROOT);
  }
}
