package secd.compiler;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

/** Tells from a file's name and first words what it holds. */
public final class FileKinds {
  /** What {@code \h*} matches. The page's regular expressions lack that class. */
  private static final String BLANKS = "[\\t\\p{Zs}]*";

  private FileKinds() {}

  /**
   * The language of a file. What the user has chosen wins; what is null is told from the file. A
   * notation is never guessed: it is the book's unless a first line {@code ; notation: NAME} names
   * one.
   */
  public static Language languageOf(
      Source source, boolean isObjectCode, @Nullable Dialect dialect, @Nullable Notation notation) {
    Notation chosen = notation == null ? declaredNotation(source) : notation;
    if (dialect != null || !chosen.isBook()) {
      return new Language(dialect == null ? Dialect.BOOK : dialect, chosen);
    }
    return Language.of(isObjectCode ? dialectOfObjectCode(source) : dialectOfSource(source));
  }

  private static Notation declaredNotation(Source source) {
    if (!source.text().stripLeading().startsWith(";")) {
      return Notation.BOOK;
    }
    Matcher line =
        Pattern.compile("(?i)\\s*;+_notation_:_([^\\s\\p{Zs}]+)_(\\n|$)".replace("_", BLANKS))
            .matcher(source.text());
    if (!line.lookingAt()) {
      return Notation.BOOK;
    }
    Notation notation = Notations.named(line.group(1));
    if (notation == null) {
      throw Notations.unknown(line.group(1), new Position(source, line.start(1), line.end(1)));
    }
    return notation;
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
    for (Matcher words = words(source); words.find(); ) {
      if (keywords.contains(words.group().toLowerCase(Locale.ROOT))) {
        return keywords.contains(words.group()) ? Dialect.OXFORD : Dialect.BOOK;
      }
    }
    return Dialect.BOOK;
  }

  /** A closure starts with two parentheses, and a code list with one. */
  private static Dialect dialectOfObjectCode(Source source) {
    int parentheses = 0;
    for (Matcher words = words(source); parentheses < 2 && words.find(); ) {
      if (words.group().equals("(")) {
        parentheses++;
      } else if (!words.group().startsWith(";")) {
        break;
      }
    }
    return parentheses == 2 ? Dialect.OXFORD : Dialect.BOOK;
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

  /** Comments, opening parentheses and atoms. */
  private static Matcher words(Source source) {
    return Pattern.compile(";.*|\\(|[^\\s\\p{Z}().;]+").matcher(source.text());
  }

  private static String extension(Source source) {
    return source.name().substring(source.name().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
