package secd.isa;

import java.util.Locale;
import secd.syntax.LexicalSyntax;

/** The two LispKit systems. */
public enum Dialect {
  /** The strict language of Henderson's book of 1980. */
  BOOK(LexicalSyntax.BOOK),
  /** The lazy language of the Oxford manual of 1983. */
  OXFORD(LexicalSyntax.OXFORD);

  private final LexicalSyntax notation;

  Dialect(LexicalSyntax notation) {
    this.notation = notation;
  }

  public LexicalSyntax notation() {
    return notation;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
