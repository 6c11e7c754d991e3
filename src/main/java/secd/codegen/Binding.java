package secd.codegen;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;

/**
 * A name as one LAMBDA, LET, LETREC or library binds it. Two bindings are equal only if they are
 * one.
 */
public final class Binding {
  public final String name;

  /** The name as it was typed, by which Scheme tells names apart. */
  public final String spelling;

  /** The expression that it names; null for a parameter, and until that has been parsed. */
  public @Nullable Expr value;

  /** Whether its frame holds a recipe for the value, which each use forces. */
  public boolean isDelayed;

  /** Whether Scheme's {@code set!}, or a course's form, may give it another value. */
  public boolean mayBeAssigned;

  public Binding(String name) {
    this(name, name.toLowerCase(Locale.ROOT));
  }

  public Binding(String name, String spelling) {
    this.name = name;
    this.spelling = spelling;
  }

  /** A word that nobody has typed, such as the {@code quote} of {@code 'x}, is in lower case. */
  public static String spellingOf(Datum word) {
    String name = requireNonNull(word.atomText());
    boolean isTyped =
        word.at().end() - word.at().start() <= name.length()
            && word.at().text().toUpperCase(Locale.ROOT).equals(name);
    return isTyped ? word.at().text() : name.equals("NIL") ? "()" : name.toLowerCase(Locale.ROOT);
  }

  /** Sets the value. A LAMBDA takes the binding's name. */
  public void define(Expr expr) {
    value =
        expr instanceof Expr.Lambda f
            ? new Expr.Lambda(name, f.parameters(), f.rest(), f.body(), f.at())
            : expr;
  }
}
