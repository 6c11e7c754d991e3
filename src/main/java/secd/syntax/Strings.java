package secd.syntax;

import secd.diagnostic.Fault;
import secd.diagnostic.Position;

/**
 * The text of Scheme's {@code (error "text")}. The machine has no strings, so this is a symbol
 * whose name keeps its quotation marks, and object code that holds one can be read again.
 */
public final class Strings {
  private Strings() {}

  public static boolean isString(String name) {
    return name.length() > 1 && name.startsWith("\"") && name.endsWith("\"");
  }

  /** What the string called {@code name} says. An escaped line end or tab becomes a space. */
  public static String contentOf(String name) {
    var content = new StringBuilder();
    for (int i = 1; i < name.length() - 1; i++) {
      boolean isEscape = name.charAt(i) == '\\';
      char c = name.charAt(isEscape ? ++i : i);
      content.append(isEscape && (c == 'n' || c == 't') ? ' ' : c);
    }
    return content.toString();
  }

  /** Where the string that opens at {@code start} ends; -1 if it does not. */
  static int end(String text, int start) {
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != '"') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at < text.length() ? at + 1 : -1;
  }

  public static Fault refusal(Position at) {
    return new Fault(
        Fault.Kind.SYNTAX,
        at,
        "a string is outside the part of Scheme that secd has",
        "use a symbol, as in 'name; only the message of an error may be a string");
  }
}
