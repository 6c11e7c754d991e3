package secd.compiler;

import java.util.ArrayDeque;
import java.util.List;
import secd.isa.Notation;
import secd.syntax.Datum;

/** Gives Scheme's {@code #t} and {@code #f} the spelling that a notation has for them. */
final class Booleans {
  private Booleans() {}

  /** Data may be of any depth, so this keeps its own stacks. */
  static Datum respell(Datum root, Notation notation) {
    var parts = new ArrayDeque<Datum>();
    for (var waiting = new ArrayDeque<>(List.of(root)); !waiting.isEmpty(); ) {
      parts.push(waiting.pop());
      if (parts.element() instanceof Datum.Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      }
    }
    var built = new ArrayDeque<Datum>();
    for (Datum part : parts) {
      built.push(
          part instanceof Datum.Pair
              ? new Datum.Pair(built.pop(), built.pop(), part.at())
              : respellAtom(part, notation));
    }
    return built.pop();
  }

  private static Datum respellAtom(Datum atom, Notation notation) {
    if (atom.is("#T") || atom.is("#TRUE")) {
      return Datum.atom(notation.trueValue(), atom.at());
    }
    return atom.is("#F") || atom.is("#FALSE") ? Datum.atom(notation.falseValue(), atom.at()) : atom;
  }
}
