package secd.isa;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Fault;
import secd.syntax.LexicalSyntax;

/**
 * What a program is written in. Notations and strategies belong to the book dialect, so the Oxford
 * dialect has the defaults here, although it is lazy.
 */
public record Language(Dialect dialect, Notation notation, Strategy strategy) {
  public static final Language BOOK = of(Dialect.BOOK);
  public static final Language OXFORD = of(Dialect.OXFORD);

  public Language {
    if (dialect.isLazy() && !notation.isDefault()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          "the notation " + notation.name() + " belongs to the strict dialect, not to " + dialect);
    } else if (strategy != Strategy.VALUE) {
      requireStrategies(dialect, notation);
    }
  }

  public Language(Dialect dialect, Notation notation) {
    this(dialect, notation, Strategy.VALUE);
  }

  /** This language by a strategy that the user has chosen, which is a fault if it has no choice. */
  public Language by(Strategy chosen) {
    requireStrategies(dialect, notation);
    return new Language(dialect, notation, chosen);
  }

  /** Whether a strategy can be chosen for it. */
  public boolean hasStrategies() {
    return !dialect.isLazy() && !notation.hasSchemeSource();
  }

  private static void requireStrategies(Dialect dialect, Notation notation) {
    if (dialect.isLazy() || notation.hasSchemeSource()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          "a strategy can be chosen only for LispKit source in the book dialect",
          dialect.isLazy()
              ? "the " + dialect + " dialect is always by need"
              : "the notation " + notation.name() + " has Scheme source, which is by value");
    }
  }

  /** Whether pairs hold recipes, so that the last STOP must force the result: by need or name. */
  public boolean isLazy() {
    return dialect.isLazy() || strategy != Strategy.VALUE;
  }

  /** Whether frames hold recipes too, as in the code of the Oxford compiler. */
  public boolean isByNeed() {
    return dialect.isLazy() || strategy == Strategy.NEED;
  }

  /** The comment lines, without their semicolons, by which a saved file names this language. */
  public List<String> declarations() {
    var lines = new ArrayList<String>();
    if (!notation.isDefault()) {
      lines.add(notation.declaration());
    }
    if (strategy != Strategy.VALUE) {
      lines.add("strategy: " + strategy);
    }
    return lines;
  }

  /** A dialect in its own notation. */
  public static Language of(Dialect dialect) {
    return new Language(dialect, Notation.BOOK);
  }

  /** How source and arguments are read. */
  public LexicalSyntax syntax() {
    if (notation.hasSchemeSource()) {
      return LexicalSyntax.SCHEME;
    }
    return notation.hasNumberedOpcodes() ? dialect.syntax() : LexicalSyntax.BRACKETED_SOURCE;
  }

  /** How object code, and a table of the machine's states, are read. */
  public LexicalSyntax objectSyntax() {
    if (notation.hasSchemeSource()) {
      return notation.keepsSymbols()
          ? LexicalSyntax.SCHEME_OBJECT_KEPT
          : LexicalSyntax.SCHEME_OBJECT;
    }
    return notation.hasNumberedOpcodes()
        ? dialect.syntax().forObjectCode()
        : LexicalSyntax.BRACKETED;
  }

  /** Whether its machine has {@code instruction}. */
  public boolean has(Instruction instruction) {
    return switch (instruction.family()) {
      case COMMON -> true;
      case STRICT -> !dialect.isLazy();
      case OXFORD -> dialect.hasInputOutput();
      case COURSES, SCHEME -> notation.has(instruction);
    };
  }

  /** As in "book dialect", "book dialect by need" and "notation kogge". */
  @Override
  public String toString() {
    return (notation.isDefault() ? dialect + " dialect" : "notation " + notation.name())
        + (strategy == Strategy.VALUE ? "" : " by " + strategy);
  }
}
