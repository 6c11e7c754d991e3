package secd.compiler;

import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;

/**
 * A name as one LAMBDA, LET, LETREC or library binds it. Two bindings are equal only if they are
 * one.
 */
final class Binding {
  final String name;

  /** The expression that it names; null for a parameter, and until that has been parsed. */
  @Nullable Expr value;

  Binding(String name) {
    this.name = name;
  }

  /** The name that an atom spells, or null for a pair. A number can be a name, as in the book. */
  static @Nullable String nameOf(Datum datum) {
    if (datum instanceof Datum.Int number) {
      return number.value().toString();
    }
    return datum instanceof Datum.Symbol symbol ? symbol.name() : null;
  }
}
