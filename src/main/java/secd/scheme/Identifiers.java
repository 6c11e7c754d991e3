package secd.scheme;

import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.syntax.Datum;
import secd.syntax.SchemeText;

/**
 * Identifiers are symbols. Each use of a macro renames those of its template to fresh
 * <em>aliases</em>, which cannot clash with any other: an alias is the old identifier, a character
 * that no source can hold, and a number.
 */
final class Identifiers {
  private static final char MARK = '\0';

  private Identifiers() {}

  /** The empty list and the truth values are symbols to the reader, but name nothing. */
  static boolean isIdentifier(Datum datum) {
    return datum instanceof Datum.Symbol symbol
        && !symbol.isNil()
        && !symbol.name().startsWith("#");
  }

  /** The identifier that {@code datum} must be. */
  static String of(Datum datum) {
    if (!isIdentifier(datum)) {
      throw error(datum, "a name is needed here");
    }
    return ((Datum.Symbol) datum).name();
  }

  static String alias(String identifier, int number) {
    return unaliased(identifier) + MARK + number;
  }

  static boolean isAlias(String identifier) {
    return identifier.indexOf(MARK) >= 0;
  }

  /** The symbol that an identifier was before any macro renamed it. */
  static String unaliased(String identifier) {
    int mark = identifier.indexOf(MARK);
    return mark < 0 ? identifier : identifier.substring(0, mark);
  }

  /** The name as it was typed. */
  static String original(String identifier) {
    return SchemeText.nameOf(unaliased(identifier));
  }

  /** The same, as a message shows it. */
  static String shown(String identifier) {
    return Diagnostic.cut(Diagnostic.printable(original(identifier), ' '));
  }

  static Fault error(Datum at, String message, String... remedy) {
    return new Fault(Fault.Kind.COMPILE, at.at(), message, remedy);
  }
}
