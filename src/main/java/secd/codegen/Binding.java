package secd.codegen;

import org.jspecify.annotations.Nullable;

/** A name as one LAMBDA, LET, LETREC or library binds it. Bindings are compared by identity. */
public final class Binding {
  public final String name;

  /** The expression that it names; null for a parameter, and until that has been parsed. */
  public @Nullable Expr value;

  /** Whether Scheme's {@code set!}, or a course's form, may give it another value. */
  public boolean mayBeAssigned;

  public Binding(String name) {
    this.name = name;
  }

  /** Sets the value. A LAMBDA takes the binding's name. */
  public void define(Expr expr) {
    value =
        expr instanceof Expr.Lambda f
            ? new Expr.Lambda(name, f.parameters(), f.rest(), f.body(), f.at())
            : expr;
  }
}
