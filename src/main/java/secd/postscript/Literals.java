package secd.postscript;

import static java.nio.charset.StandardCharsets.UTF_8;

import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;

/** Users' text as PostScript strings, in which nothing can be taken for code or for a comment. */
final class Literals {
  /** The longest string that an interpreter must accept. */
  private static final int MAX_BYTES = 65_535;

  /** The structuring conventions allow 255 characters a line. */
  private static final int LONGEST_PIECE = 100;

  private static final int LONGEST_TITLE = 48;

  private Literals() {}

  /** The UTF-8 bytes of {@code text}. A backslash before a newline continues a long string. */
  static String string(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    if (bytes.length > MAX_BYTES) {
      throw new Fault(
          Fault.Kind.COMPILE,
          "the symbol "
              + Diagnostic.cut(text)
              + " is longer than PostScript's limit of "
              + Diagnostic.count(MAX_BYTES, "byte"));
    }
    var literal = new StringBuilder("(");
    int pieceStart = 0;
    for (byte b : bytes) {
      if (literal.length() - pieceStart >= LONGEST_PIECE) {
        pieceStart = literal.append("\\\n").length();
      }
      if (b == '(' || b == ')' || b == '\\') {
        literal.append('\\').append((char) b);
      } else if (b < ' ' || b > '~' || b == '%') {
        literal.append('\\').append(Integer.toOctalString(0x200 | (b & 0xff)).substring(1));
      } else {
        literal.append((char) b);
      }
    }
    return literal.append(')').toString();
  }

  /** As much of {@code text} as a structuring comment holds on its one line. */
  static String comment(String text) {
    return string(text).contains("\n")
        ? comment(text.substring(0, text.offsetByCodePoints(text.length(), -1)))
        : string(text);
  }

  /** The name of a file without its folders, cut to the width of a page's title. */
  static String title(Source source) {
    String name = source.name().replaceFirst("(?s).*/", "").replaceAll("\\p{Cc}", " ");
    return name.codePointCount(0, name.length()) <= LONGEST_TITLE
        ? name
        : name.substring(0, name.offsetByCodePoints(0, LONGEST_TITLE - 1)) + "…";
  }
}
