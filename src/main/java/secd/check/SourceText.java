package secd.check;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import secd.isa.Data;
import secd.isa.PlainGraph;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.Printer;

/** Writes a case's expression in the plainest LispKit, which any compiler of it takes. */
final class SourceText {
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

  static boolean isBlock(Datum expression) {
    return expression.startsWith("LET") || expression.startsWith("LETREC");
  }

  static String bindings(List<Datum> block, Function<Datum.Pair, String> text) {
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
