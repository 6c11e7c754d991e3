package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import secd.diagnostic.Diagnostic;
import secd.isa.Notation;
import secd.syntax.Datum;

/** Turns source into the data that it stands for, with the notation's symbols and truth values. */
final class Quotation {
  private static final int LONGEST_SHOWN = 200;

  private final Notation notation;
  private final LongConsumer work;

  /** Whether it has met a float, a fraction, a string or a vector. */
  boolean hasRichData;

  /**
   * A macro can make data that is far larger than its text, so {@code work} is told of each part.
   */
  Quotation(Notation notation, LongConsumer work) {
    this.notation = notation;
    this.work = work;
  }

  /** Data may be of any depth, so this keeps its own stacks. */
  Datum of(Datum root) {
    var parts = new ArrayDeque<Datum>();
    for (var waiting = new ArrayDeque<>(List.of(root)); !waiting.isEmpty(); ) {
      work.accept(1);
      parts.push(waiting.pop());
      if (parts.element() instanceof Datum.Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      } else if (parts.element() instanceof Datum.Vector vector) {
        for (int i = vector.elements().size() - 1; i >= 0; i--) {
          waiting.push(vector.elements().get(i));
        }
      }
    }
    var built = new ArrayDeque<Datum>();
    for (Datum part : parts) {
      built.push(rebuild(part, built));
    }
    return built.pop();
  }

  private Datum rebuild(Datum part, Deque<Datum> built) {
    if (part instanceof Datum.Pair) {
      return new Datum.Pair(built.pop(), built.pop(), part.at());
    } else if (part instanceof Datum.Symbol symbol) {
      return symbol(symbol);
    }
    hasRichData |= !(part instanceof Datum.Int || part instanceof Datum.Char);
    if (part instanceof Datum.Vector vector) {
      var elements = new ArrayList<Datum>();
      vector.elements().forEach(element -> elements.add(built.pop()));
      return new Datum.Vector(elements, part.at());
    }
    return part;
  }

  private Datum symbol(Datum.Symbol symbol) {
    if (symbol.is("#T") || symbol.is("#F")) {
      return Datum.atom(
          symbol.is("#T") ? notation.trueValue() : notation.falseValue(), symbol.at());
    }
    return symbol.isNil()
        ? symbol
        : new Datum.Symbol(notation.symbol(Identifiers.original(symbol.name())), symbol.at());
  }

  /** Source as a message shows it. */
  static String show(Datum datum) {
    var text = new StringBuilder();
    write(datum, text);
    return Diagnostic.printable(
        text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "…" : text.toString(),
        ' ');
  }

  private static void write(Datum datum, StringBuilder text) {
    Datum rest = datum;
    String separator = "(";
    for (; rest instanceof Datum.Pair pair && text.length() <= LONGEST_SHOWN; rest = pair.cdr()) {
      write(pair.car(), text.append(separator));
      separator = " ";
    }
    boolean isList = datum instanceof Datum.Pair;
    if (!(rest instanceof Datum.Pair) && !(isList && rest.isNil())) {
      text.append(isList ? " . " : "").append(atom(rest));
    }
    text.append(isList ? ")" : "");
  }

  private static String atom(Datum atom) {
    if (Identifiers.isIdentifier(atom)) {
      return Identifiers.original(Identifiers.of(atom));
    }
    return atom.isNil()
        ? "()"
        : atom.is("#T") ? "#t" : atom.is("#F") ? "#f" : String.valueOf(atom.atomText());
  }
}
