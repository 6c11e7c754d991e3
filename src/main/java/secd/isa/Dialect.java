package secd.isa;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.syntax.LexicalSyntax;

/** The two LispKit systems, by the properties in which they differ. */
public enum Dialect {
  /** The strict language of Henderson's book of 1980. */
  BOOK(LexicalSyntax.BOOK, false),
  /** The lazy language of the Oxford manual of 1983. */
  OXFORD(LexicalSyntax.OXFORD, true);

  private final LexicalSyntax syntax;
  private final boolean is1983;

  Dialect(LexicalSyntax syntax, boolean is1983) {
    this.syntax = syntax;
    this.is1983 = is1983;
  }

  /** The dialect whose {@link #toString} is {@code name}, or null. */
  public static @Nullable Dialect named(String name) {
    return Stream.of(values())
        .filter(dialect -> dialect.toString().equals(name))
        .findAny()
        .orElse(null);
  }

  public LexicalSyntax syntax() {
    return syntax;
  }

  /** Whatever is stored is a recipe, and the last STOP forces the result. */
  public boolean isLazy() {
    return is1983;
  }

  /** Object code is a closure, {@code (code . environment)}, and not a code list. */
  public boolean programIsClosure() {
    return is1983;
  }

  /** It has READ and PRINT, and so no choice: going back on one could not undo them. */
  public boolean hasInputOutput() {
    return is1983;
  }

  /**
   * It allows what the 1983 tape relies on: miscounted arguments, a test of any value, numbers as
   * names, adding 0 to a non-number, and LD past the end of a frame.
   */
  public boolean isPermissive() {
    return is1983;
  }

  /** A keyword, given in upper case, as programs spell it. */
  public String spell(String keyword) {
    return is1983 ? keyword.toLowerCase(Locale.ROOT) : keyword;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
