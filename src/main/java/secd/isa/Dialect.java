package secd.isa;

import java.util.Locale;
import secd.syntax.Notation;

/** The two LispKit systems. */
public enum Dialect {
  /** The strict language of Henderson's book of 1980. */
  BOOK(Notation.BOOK),
  /** The lazy language of the Oxford manual of 1983. */
  OXFORD(Notation.OXFORD);

  private final Notation notation;

  Dialect(Notation notation) {
    this.notation = notation;
  }

  public Notation notation() {
    return notation;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
