package secd.compiler;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.Op;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Tells from a file's name and first words what it holds. */
public final class FileKinds {
  private FileKinds() {}

  /**
   * The language of a file. What the user has chosen wins; what is null is told from the file. A
   * notation is never guessed: it is the book's unless a first line {@code ; notation: NAME} names
   * one.
   */
  public static Language languageOf(
      Source source, boolean isObjectCode, @Nullable Dialect dialect, @Nullable Notation notation) {
    Notation chosen = notation == null ? declaredNotation(source) : notation;
    if (dialect != null || !chosen.isDefault()) {
      return new Language(dialect == null ? Dialect.BOOK : dialect, chosen);
    }
    return Language.of(isObjectCode ? dialectOfObjectCode(source) : dialectOfSource(source));
  }

  private static Notation declaredNotation(Source source) {
    String name = declaredName(source);
    Notation notation = name.isEmpty() ? Notation.BOOK : Notations.named(name);
    if (notation == null) {
      int start = source.text().indexOf(name, source.text().indexOf(':'));
      throw Notations.unknown(name, new Position(source, start, start + name.length()));
    }
    return notation;
  }

  /**
   * The NAME of a first line {@code ; notation: NAME}, or else nothing. It uses no regular
   * expression, since compiling one adds a tenth to a short run.
   */
  public static String declaredName(Source source) {
    String text = source.text().stripLeading();
    int lineEnd = text.indexOf('\n');
    String line = (lineEnd < 0 ? text : text.substring(0, lineEnd)).replace('\u00a0', ' ');
    int colon = line.indexOf(':');
    String name = line.substring(colon + 1).strip();
    boolean declares =
        colon > 0
            && line.startsWith(";")
            && line.substring(0, colon).replace(';', ' ').strip().equalsIgnoreCase("notation");
    return declares && !name.contains(" ") ? name : "";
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
