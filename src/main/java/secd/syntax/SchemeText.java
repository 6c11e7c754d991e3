package secd.syntax;

import java.util.List;
import secd.number.NumberText;

/**
 * How Scheme writes its characters, strings and symbols. {@link SchemeTokens} reads them.
 *
 * <p>The machine keeps a symbol under its <em>spelling</em> in object code. That is its name,
 * between bars if it would otherwise be read as something else: {@code |a b|}, {@code |nil|}.
 */
public final class SchemeText {
  /** The characters that have names, and those names in the same order. */
  static final String NAMED_CHARACTERS = " \n\t\r\0\7\b\177\33";

  static final List<String> CHARACTER_NAMES =
      List.of(
          "space", "newline", "tab", "return", "null", "alarm", "backspace", "delete", "escape");

  /** The characters that a backslash and a letter stand for, and those letters. */
  static final String ESCAPED = "\n\t\r\7\b";

  static final String ESCAPE_LETTERS = "ntrab";

  private SchemeText() {}

  /** As in {@code #\a} and {@code #\space}. */
  public static String character(int codePoint) {
    int named = NAMED_CHARACTERS.indexOf(codePoint);
    if (named >= 0) {
      return "#\\" + CHARACTER_NAMES.get(named);
    }
    return isUnseen(codePoint) || Character.isSpaceChar(codePoint)
        ? "#\\x" + Integer.toHexString(codePoint)
        : "#\\" + new String(Character.toChars(codePoint));
  }

  /** The text between quotation marks, with backslashes where they are needed. */
  public static String string(String text) {
    return quoted(text, '"');
  }

  private static String quoted(String text, char mark) {
    var written = new StringBuilder().append(mark);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == mark || c == '\\') {
        written.append('\\').append(c);
      } else if (ESCAPED.indexOf(c) >= 0) {
        written.append('\\').append(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(c)));
      } else if (isUnseen(c)) {
        written.append("\\x").append(Integer.toHexString(c)).append(';');
      } else {
        written.append(c);
      }
    }
    return written.append(mark).toString();
  }

  /** Characters that a file would lose or garble: controls, the byte-order mark and U+FFFD. */
  private static boolean isUnseen(int c) {
    return Character.isISOControl(c) || c == '\uFEFF' || c == '\uFFFD';
  }

  /** The spelling of the symbol called {@code name}. In object code a dot makes a pair. */
  public static String spelling(String name) {
    return needsBars(name) || name.equalsIgnoreCase("nil") || name.contains(".")
        ? quoted(name, '|')
        : name;
  }

  /** The name of the symbol with this spelling. */
  public static String nameOf(String spelling) {
    return spelling.length() > 1 && spelling.startsWith("|") && spelling.endsWith("|")
        ? SchemeTokens.unquoted(spelling, null)
        : spelling;
  }

  /** A symbol as Scheme source has it, which needs bars less often than object code does. */
  public static String symbol(String spelling) {
    String name = nameOf(spelling);
    return needsBars(name) ? spelling : name;
  }

  private static boolean needsBars(String name) {
    for (int i = 0; i < name.length(); i++) {
      char c = name.charAt(i);
      if ("()[]\";,`|".indexOf(c) >= 0 || Lexer.isSpace(c) || isUnseen(c)) {
        return true;
      }
    }
    return name.isEmpty()
        || name.equals(".")
        || name.startsWith("#")
        || name.startsWith("'")
        || NumberText.read(name) != null;
  }
}
