package secd.isa;

import secd.diagnostic.Fault;
import secd.syntax.LexicalSyntax;

/** What a program is written in. Notations other than the book's belong to the strict dialect. */
public record Language(Dialect dialect, Notation notation) {
  public static final Language BOOK = of(Dialect.BOOK);
  public static final Language OXFORD = of(Dialect.OXFORD);

  public Language {
    if (dialect.isLazy() && !notation.isDefault()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          "the notation " + notation.name() + " belongs to the strict dialect, not to " + dialect);
    }
  }

  /** A dialect in its own notation. */
  public static Language of(Dialect dialect) {
    return new Language(dialect, Notation.BOOK);
  }

  /** How source and arguments are read. */
  public LexicalSyntax syntax() {
    return notation.hasSchemeSource() ? LexicalSyntax.SCHEME : objectSyntax();
  }

  public LexicalSyntax objectSyntax() {
    return notation.hasNumberedOpcodes() ? dialect.syntax() : LexicalSyntax.BRACKETED;
  }

  /** Whether its machine has {@code instruction}. */
  public boolean has(Instruction instruction) {
    return switch (instruction.family()) {
      case COMMON -> true;
      case STRICT -> !dialect.isLazy();
      case OXFORD -> dialect.hasInputOutput();
      case COURSES -> notation.has(instruction);
    };
  }

  /** As in "book dialect" and "notation kogge". */
  @Override
  public String toString() {
    return notation.isDefault() ? dialect + " dialect" : "notation " + notation.name();
  }
}
