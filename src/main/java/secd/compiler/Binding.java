package secd.compiler;

import org.jspecify.annotations.Nullable;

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

  /** Sets the value. A LAMBDA takes the binding's name. */
  void define(Expr expr) {
    value =
        expr instanceof Expr.Lambda f
            ? new Expr.Lambda(name, f.parameters(), f.body(), f.at())
            : expr;
  }
}
