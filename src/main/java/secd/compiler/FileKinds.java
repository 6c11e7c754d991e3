package secd.compiler;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Op;
import secd.syntax.Datum;

/** Tells from a file's name and first words what it holds. */
public final class FileKinds {
  private FileKinds() {}

  public static boolean isObjectCode(Source source) {
    return List.of("secd", "lob", "lkc", "cls").contains(extension(source));
  }

  /**
   * Oxford for object code that is a closure and for a .lso whose first keyword is in lower case.
   */
  public static Dialect dialectOf(Source source) {
    if (isObjectCode(source)) {
      return dialectOfObjectCode(source);
    } else if (!extension(source).equals("lso")) {
      return Dialect.BOOK;
    }
    Set<String> keywords = Grammar.of(Dialect.OXFORD).keywords().keySet();
    for (Matcher words = words(source); words.find(); ) {
      if (keywords.contains(words.group().toLowerCase(Locale.ROOT))) {
        return keywords.contains(words.group()) ? Dialect.OXFORD : Dialect.BOOK;
      }
    }
    return Dialect.BOOK;
  }

  /** A closure starts with two parentheses, and a code list with one. */
  public static Dialect dialectOfObjectCode(Source source) {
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

  /** Comments, opening parentheses and atoms. */
  private static Matcher words(Source source) {
    return Pattern.compile(";.*|\\(|[^\\s\\p{Z}().;]+").matcher(source.text());
  }

  private static String extension(Source source) {
    return source.name().substring(source.name().lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
  }
}
