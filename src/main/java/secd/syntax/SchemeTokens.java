package secd.syntax;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.number.NumberText;

/** Reads the atoms that Scheme has and LispKit lacks, in source and in object code. */
final class SchemeTokens {
  /** Names that other Schemes have for characters. */
  private static final Map<String, String> SYNONYMS =
      Map.of(
          "nul",
          "null",
          "esc",
          "escape",
          "altmode",
          "escape",
          "linefeed",
          "newline",
          "rubout",
          "delete");

  private SchemeTokens() {}

  /** The atom that {@code word} spells; null if it is a symbol without bars. */
  static @Nullable Datum read(String word, Position at, boolean isSource) {
    if (word.startsWith("\"") && word.length() > 1 && word.endsWith("\"")) {
      return new Datum.Text(unquoted(word, at), at);
    } else if (word.startsWith("|") && word.length() > 1 && word.endsWith("|")) {
      return new Datum.Symbol(SchemeText.spelling(unquoted(word, at)), at);
    } else if (word.startsWith("#\\")) {
      return new Datum.Char(character(word.substring(2), at), at);
    }
    Number number = number(word, at);
    if (number != null) {
      return number instanceof BigInteger integer
          ? new Datum.Int(integer, at)
          : new Datum.Real(number, at);
    }
    return word.startsWith("#") ? hashWord(word, at, isSource) : null;
  }

  static @Nullable Number number(String word, Position at) {
    try {
      return NumberText.read(word);
    } catch (Fault tooLarge) {
      throw fault(at, "this number is too large", tooLarge.first().message());
    }
  }

  private static Datum hashWord(String word, Position at, boolean isSource) {
    String upper = word.toUpperCase(Locale.ROOT);
    if (upper.equals("#T") || upper.equals("#F")) {
      return new Datum.Symbol(upper, at);
    } else if (isSource && (upper.equals("#TRUE") || upper.equals("#FALSE"))) {
      return new Datum.Symbol(upper.substring(0, 2), at);
    } else if (isSource) {
      throw fault(
          at,
          Diagnostic.cut(word) + " is outside the part of Scheme that secd has",
          upper.equals("#U8") || upper.equals("#VU8")
              ? "there are no bytevectors: use a vector, as in #(1 2 3)"
              : "after # it reads #t, #f, a character such as #\\a, a vector such as #(1 2) and a"
                  + " number such as #xff");
    } else if (upper.equals("#<UNSPECIFIED>") || upper.equals("#<UNASSIGNED>")) {
      return new Datum.NoValue(upper.equals("#<UNASSIGNED>"), at);
    }
    return new Datum.Symbol(upper, at);
  }

  private static int character(String name, Position at) {
    if (name.codePointCount(0, name.length()) == 1) {
      return name.codePointAt(0);
    }
    String lower = name.toLowerCase(Locale.ROOT);
    int named = SchemeText.CHARACTER_NAMES.indexOf(SYNONYMS.getOrDefault(lower, lower));
    int code =
        named >= 0
            ? SchemeText.NAMED_CHARACTERS.charAt(named)
            : lower.equals("page")
                ? '\f'
                : lower.startsWith("x") ? codePoint(name.substring(1)) : -1;
    if (code < 0) {
      throw fault(
          at,
          "there is no character #\\" + Diagnostic.cut(name),
          "write one as #\\a, #\\space, #\\newline, #\\tab or #\\x41");
    }
    return code;
  }

  /** The character with this hexadecimal code, or -1. */
  private static int codePoint(String hex) {
    boolean isCode =
        hex.length() <= 8
            && hex.chars().allMatch(c -> Character.digit(c, 16) >= 0)
            && !hex.isEmpty();
    long code = isCode ? Long.parseLong(hex, 16) : -1;
    return Datum.Char.isCodePoint(code) ? (int) code : -1;
  }

  /** What stands between the first and the last character of {@code word}, with escapes undone. */
  static String unquoted(String word, @Nullable Position at) {
    var text = new StringBuilder();
    int end = word.length() - 1;
    for (int i = 1; i < end; ) {
      if (word.charAt(i) == '\\') {
        i = unescape(word, i + 1, text, at);
      } else {
        text.append(word.charAt(i++));
      }
    }
    return text.toString();
  }

  /** Appends what the escape from {@code start} on stands for, and gives where it ends. */
  private static int unescape(String word, int start, StringBuilder text, @Nullable Position at) {
    char c = word.charAt(start);
    int letter = SchemeText.ESCAPE_LETTERS.indexOf(c);
    int lineEnd = afterIndentation(word, start);
    int semicolon = c == 'x' ? word.indexOf(';', start) : -1;
    int code = semicolon < 0 ? -1 : codePoint(word.substring(start + 1, semicolon));
    if (letter >= 0 || "\\\"|".indexOf(c) >= 0) {
      text.append(letter >= 0 ? SchemeText.ESCAPED.charAt(letter) : c);
      return start + 1;
    } else if (code >= 0) {
      text.appendCodePoint(code);
      return semicolon + 1;
    } else if (word.charAt(lineEnd) == '\n') {
      return afterIndentation(word, lineEnd + 1);
    }
    throw fault(
        at,
        "\\" + Diagnostic.printable(String.valueOf(c), ' ') + " is no escape",
        "write \\\\ for a backslash; the others are \\\", \\n, \\t, \\r and a code such as \\x41;");
  }

  private static int afterIndentation(String word, int start) {
    int at = start;
    while (word.charAt(at) == ' ' || word.charAt(at) == '\t') {
      at++;
    }
    return at;
  }

  /** Where the string or barred symbol that opens at {@code start} ends; -1 if it does not. */
  static int endOfQuoted(String text, int start) {
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != text.charAt(start)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return at < text.length() ? at + 1 : -1;
  }

  private static Fault fault(@Nullable Position at, String message, String remedy) {
    return new Fault(Fault.Kind.SYNTAX, at, message, remedy);
  }
}
