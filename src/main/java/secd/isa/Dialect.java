package secd.isa;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.syntax.LexicalSyntax;

/** The two LispKit systems, by the properties in which they differ. */
public enum Dialect {
  /** The strict language of Henderson's book of 1980. */
  BOOK(LexicalSyntax.BOOK),
  /** The lazy language of the Oxford manual of 1983. */
  OXFORD(
      LexicalSyntax.OXFORD,
      Fact.LAZY,
      Fact.PROGRAM_IS_CLOSURE,
      Fact.INPUT_OUTPUT,
      Fact.PERMISSIVE,
      Fact.LOWER_CASE_KEYWORDS);

  /** A way in which a dialect departs from the book. The method that asks for it says more. */
  private enum Fact {
    LAZY,
    PROGRAM_IS_CLOSURE,
    INPUT_OUTPUT,
    PERMISSIVE,
    LOWER_CASE_KEYWORDS
  }

  private final LexicalSyntax syntax;

  @SuppressWarnings("ImmutableEnumChecker") // It is private, and nothing changes it.
  private final Set<Fact> facts = EnumSet.noneOf(Fact.class);

  Dialect(LexicalSyntax syntax, Fact... facts) {
    this.syntax = syntax;
    Collections.addAll(this.facts, facts);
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

  /** All its code is by need. {@link Language#isLazy} also allows for a chosen strategy. */
  public boolean isLazy() {
    return facts.contains(Fact.LAZY);
  }

  /** Object code is a closure, {@code (code . environment)}, and not a code list. */
  public boolean programIsClosure() {
    return facts.contains(Fact.PROGRAM_IS_CLOSURE);
  }

  /** It has READ and PRINT, and so no choice: going back on one could not undo them. */
  public boolean hasInputOutput() {
    return facts.contains(Fact.INPUT_OUTPUT);
  }

  /**
   * It allows what the 1983 tape relies on: miscounted arguments, a test of any value, numbers as
   * names, adding 0 to a non-number, and LD past the end of a frame.
   */
  public boolean isPermissive() {
    return facts.contains(Fact.PERMISSIVE);
  }

  /** A keyword, given in upper case, as programs spell it. */
  public String spell(String keyword) {
    return facts.contains(Fact.LOWER_CASE_KEYWORDS) ? keyword.toLowerCase(Locale.ROOT) : keyword;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
