package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.Op;
import secd.isa.Strategy;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Tells from a file's name and first words what it holds. */
public final class FileKinds {
  private FileKinds() {}

  /** The language of a file for which the user has chosen no strategy. */
  public static Language languageOf(
      Source source, boolean isObjectCode, @Nullable Dialect dialect, @Nullable Notation notation) {
    return languageOf(source, isObjectCode, dialect, notation, null);
  }

  /**
   * The language of a file. What the user has chosen wins, and what is null is told from the file's
   * {@link Header} and its name. Object code is refused under another strategy than it names.
   */
  public static Language languageOf(
      Source source,
      boolean isObjectCode,
      @Nullable Dialect dialect,
      @Nullable Notation notation,
      @Nullable Strategy strategy) {
    Header header = Header.of(source);
    Notation chosen =
        notation == null ? notationOf(source, header, isObjectCode, dialect) : notation;
    Language language =
        dialect != null || !chosen.isDefault() || header.strategy() != null
            ? new Language(dialect == null ? Dialect.BOOK : dialect, chosen)
            : Language.of(isObjectCode ? dialectOfObjectCode(source) : dialectOfSource(source));
    Position named = header.strategy();
    Strategy declared = named == null ? null : Strategy.named(named.text());
    if (named != null && declared == null && strategy == null && language.hasStrategies()) {
      throw new Fault(
          Fault.Kind.FILE,
          named,
          "there is no strategy " + Diagnostic.cut(named.text()),
          "choose value, need or name; if this line is only a comment, reword it");
    } else if (isObjectCode && declared != null && strategy != null && declared != strategy) {
      throw new Fault(
          Fault.Kind.COMPILE,
          named,
          "this code was compiled by " + declared + ", so it cannot run by " + strategy,
          "to change the strategy, compile the source again");
    }
    Strategy wanted = strategy == null ? declared : strategy;
    return wanted == null ? language : language.by(wanted);
  }

  /** The notation that a source file's header or name gives it. */
  public static Notation notationOf(Source source) {
    return notationOf(source, Header.of(source), false, null);
  }

  private static Notation notationOf(
      Source source, Header header, boolean isObjectCode, @Nullable Dialect dialect) {
    Position named = header.notation();
    if (named == null) {
      boolean isScheme = !isObjectCode && dialect != Dialect.OXFORD && isScheme(source);
      return isScheme ? requireNonNull(Notations.named("scheme")) : Notation.BOOK;
    }
    Notation notation = Notations.named(named.text());
    if (notation == null) {
      throw Notations.unknown(named.text(), named);
    }
    return notation;
  }

  /** Whether a file has a suffix of Scheme's, or starts with {@code #lang} after any comments. */
  private static boolean isScheme(Source source) {
    return (source.name().contains(".") && List.of("scm", "ss", "rkt").contains(extension(source)))
        || (source.text().contains("#lang")
            && Reader.tokens(source, LexicalSyntax.BOOK).get().text().equals("#lang"));
  }

  /** The NAME of the line {@code ; notation: NAME} that starts a file, or else nothing. */
  public static String declaredName(Source source) {
    Position name = Header.of(source).notation();
    return name == null ? "" : name.text();
  }

  /** The strategy that the line {@code ; strategy: NAME} at the start of a file names, or null. */
  public static @Nullable Strategy declaredStrategy(Source source) {
    Position name = Header.of(source).strategy();
    return name == null ? null : Strategy.named(name.text());
  }

  /** Refuses a library that names another strategy than the program's, by which it would run. */
  public static void requireStrategy(Source library, Language program) {
    Strategy declared = declaredStrategy(library);
    if (declared != null && declared != program.strategy()) {
      throw new Fault(
          Fault.Kind.FILE,
          Header.of(library).strategy(),
          "this library is by " + declared + ", but the program is by " + program.strategy(),
          "start the program with the same line, or remove it here");
    }
  }

  public static boolean isObjectCode(Source source) {
    return List.of("secd", "lob", "lkc", "cls").contains(extension(source));
  }

  /** Oxford for a .lso whose first keyword is in lower case. */
  private static Dialect dialectOfSource(Source source) {
    if (!extension(source).equals("lso")) {
      return Dialect.BOOK;
    }
    Set<String> keywords = Grammar.of(Language.OXFORD).keywords().keySet();
    Supplier<Position> tokens = Reader.tokens(source, LexicalSyntax.BOOK);
    boolean isQuoted = false;
    for (String word = tokens.get().text(); !word.isEmpty(); word = tokens.get().text()) {
      if (!isQuoted && keywords.contains(word.toLowerCase(Locale.ROOT))) {
        return keywords.contains(word) ? Dialect.OXFORD : Dialect.BOOK;
      }
      isQuoted = word.equals("'");
    }
    return Dialect.BOOK;
  }

  /** A closure starts with two parentheses, and a code list with one. */
  private static Dialect dialectOfObjectCode(Source source) {
    Supplier<Position> tokens = Reader.tokens(source, LexicalSyntax.BOOK);
    String start = tokens.get().text() + tokens.get().text();
    return start.equals("((") ? Dialect.OXFORD : Dialect.BOOK;
  }

  /** No source starts with a number in the place of a function and ends with the opcode of STOP. */
  static boolean looksLikeObjectCode(Datum program) {
    List<Datum> items = program.items();
    return items.size() > 1
        && items.get(0) instanceof Datum.Int
        && items.get(items.size() - 1) instanceof Datum.Int last
        && last.value().equals(BigInteger.valueOf(Op.STOP.opcode()));
  }

  /** The same, where instructions have names: a list that starts as code does. */
  static boolean looksLikeObjectCode(Datum program, Notation notation) {
    List<Datum> items = program.items();
    return looksLikeObjectCode(program)
        || (items.size() > 1
            && items.get(0) instanceof Datum.Symbol first
            && notation.instructionNamed(first.name()) instanceof Op op
            && (op == Op.LDC || op == Op.LDF || op == Op.DUM || items.get(1).isWord("LDC")));
  }

  /** Whether each instruction stands in a list of its own, as in {@code ((LDC 3) (STOP))}. */
  static boolean hasParenthesizedInstructions(Datum object, Notation notation) {
    List<Datum> items = object.items();
    return items.size() > 1
        && items.stream()
            .allMatch(
                item -> {
                  Instruction first =
                      item instanceof Datum.Pair list && list.car() instanceof Datum.Symbol name
                          ? notation.instructionNamed(name.name())
                          : null;
                  return first != null
                      && (first.operands() == Instruction.Operands.INDEX
                          || item.items().size() == 1 + first.operands().count());
                })
        && !items.get(0).startsWith(Op.STOP.mnemonic());
  }

  private static String extension(Source source) {
    return source.name().substring(source.name().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
