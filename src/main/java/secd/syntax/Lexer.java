package secd.syntax;

import java.util.Locale;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;

/** Splits one source into tokens. */
final class Lexer {
  enum Token {
    OPEN,
    CLOSE,
    DOT,
    QUOTE,
    ATOM,
    END
  }

  private static final char CONTROL_Z = 0x1a;
  private static final char ZERO_WIDTH_SPACE = 0x200b;
  private static final String CURLY_QUOTES = "‘’´`";
  private static final String DASHES = "−–—‐‑";

  private final Source source;
  private final String text;
  private final LexicalSyntax notation;
  private int start;
  private int next;

  Lexer(Source source, LexicalSyntax notation) {
    this.source = source;
    this.text = source.text();
    this.notation = notation;
  }

  /** Moves to the next token. Outside any list, an {@code &} ends a text of the book dialect. */
  Token advance(boolean outsideLists) {
    skipBlanks();
    start = next;
    boolean ampersandEnds = outsideLists && notation == LexicalSyntax.BOOK;
    if (next == text.length() || (ampersandEnds && text.charAt(next) == '&')) {
      return Token.END;
    }
    char first = text.charAt(next++);
    if (first == '(') {
      return Token.OPEN;
    } else if (first == ')') {
      return Token.CLOSE;
    } else if (first == '.') {
      return Token.DOT;
    } else if (first == '\'' && notation == LexicalSyntax.BOOK) {
      return Token.QUOTE;
    }
    int numeralEnd = numeralEnd();
    if (notation != LexicalSyntax.BOOK && numeralEnd > start) {
      next = numeralEnd; // An Oxford number ends at the first character that is no digit.
      return Token.ATOM;
    }
    while (next < text.length() && !endsAtom(text.charAt(next))) {
      next++;
    }
    if (ampersandEnds && text.charAt(next - 1) == '&') {
      next--;
    }
    return Token.ATOM;
  }

  Position position() {
    return new Position(source, start, next);
  }

  /** The current token as a number or a symbol. */
  Datum atom() {
    String word = text.substring(start, next);
    if (numeralEnd() == next) {
      if (word.length() > Numerals.MAX_DIGITS) {
        throw fault(
            "this number is longer than the limit of "
                + Diagnostic.count(Numerals.MAX_DIGITS, "digit"));
      }
      return new Datum.Int(Numerals.parse(word), position());
    }
    refuseStrayCharacters(word);
    return new Datum.Symbol(
        notation == LexicalSyntax.BOOK ? word.toUpperCase(Locale.ROOT) : word, position());
  }

  /** What word processors put for a quote or a minus would otherwise read as part of a symbol. */
  private void refuseStrayCharacters(String word) {
    char first = word.charAt(0);
    if (notation == LexicalSyntax.BOOK && CURLY_QUOTES.indexOf(first) >= 0) {
      throw fault(first + " is not the quote mark", "type the straight quote ' instead");
    } else if (DASHES.indexOf(first) >= 0 && word.length() > 1 && isDigit(start + 1)) {
      throw fault(first + " is a typographic dash, not the minus sign", "type - instead");
    }
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (Character.isISOControl(c) || c == '\uFFFD') {
        throw fault(
            String.format("the character U+%04X has no place in a program", (int) c),
            "save the text as plain UTF-8");
      }
    }
  }

  private Fault fault(String message, String... remedy) {
    return new Fault(Fault.Kind.SYNTAX, position(), message, remedy);
  }

  /** Where the numeral that starts this token ends; its start if there is none. */
  private int numeralEnd() {
    char first = text.charAt(start);
    int digits =
        first == '-' || (first == '+' && notation != LexicalSyntax.BOOK) ? start + 1 : start;
    int end = digits;
    while (isDigit(end)) {
      end++;
    }
    return end > digits ? end : start;
  }

  private boolean isDigit(int at) {
    return at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }

  private void skipBlanks() {
    while (next < text.length()) {
      if (isBlank(text.charAt(next))) {
        next++;
      } else if (atComment()) {
        int lineEnd = text.indexOf('\n', next);
        next = lineEnd < 0 ? text.length() : lineEnd;
      } else {
        return;
      }
    }
  }

  private boolean atComment() {
    return notation == LexicalSyntax.BOOK
        ? text.charAt(next) == ';'
        : notation == LexicalSyntax.OXFORD_LISTING && text.startsWith(";; ", next);
  }

  private boolean endsAtom(char c) {
    return c == '('
        || c == ')'
        || c == '.'
        || isBlank(c)
        || (c == ';' && notation == LexicalSyntax.BOOK);
  }

  private static boolean isBlank(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == CONTROL_Z
        || c == ZERO_WIDTH_SPACE;
  }
}
