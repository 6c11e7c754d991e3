package secd.syntax;

import java.util.HashMap;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.syntax.LexicalSyntax.Feature;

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
  private final LexicalSyntax syntax;

  /** One string for each name, however often it is written, keeps a long program's tree small. */
  private final Map<String, String> names = new HashMap<>();

  private int start;
  private int next;
  private int openComments;

  Lexer(Source source, LexicalSyntax syntax) {
    this.source = source;
    this.text = source.text();
    this.syntax = syntax;
  }

  /** Moves to the next token. Outside any list, an {@code &} ends a text of the book dialect. */
  Token advance(boolean outsideLists) {
    skipBlanks();
    start = next;
    boolean ampersandEnds = outsideLists && syntax.has(Feature.CLOSING_AMPERSAND);
    if (next == text.length() || (ampersandEnds && text.charAt(next) == '&')) {
      return Token.END;
    }
    char first = text.charAt(next++);
    if (first == '(' || (first == '[' && syntax.has(Feature.BRACKETS))) {
      return Token.OPEN;
    } else if (first == ')' || (first == ']' && syntax.has(Feature.BRACKETS))) {
      return Token.CLOSE;
    } else if (first == '.'
        && (!syntax.has(Feature.SCHEME_TOKENS)
            || next == text.length()
            || endsAtom(text.charAt(next)))) {
      return Token.DOT;
    } else if (first == '\'' && syntax.has(Feature.LISP_MARKS)) {
      return Token.QUOTE;
    }
    if (first == '"' && syntax.has(Feature.STRINGS) && takeString()) {
      return Token.ATOM;
    }
    int numeralEnd = numeralEnd();
    if (syntax.has(Feature.DIGITS_END_A_TOKEN) && numeralEnd > start) {
      next = numeralEnd;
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

  /** In object code, a quotation mark that no other closes on its line is a letter. */
  private boolean takeString() {
    int end = Strings.end(text, start);
    boolean isSource = syntax.has(Feature.SCHEME_TOKENS);
    if (end < 0 && isSource) {
      throw new Fault(Fault.Kind.UNFINISHED, position(), "this string has no closing \"");
    } else if (end < 0 || (!isSource && text.substring(start, end).contains("\n"))) {
      return false;
    }
    next = end;
    return true;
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
    if (syntax.has(Feature.STRINGS) && Strings.isString(word)) {
      return new Datum.Symbol(Diagnostic.printable(word, ' '), position());
    } else if (syntax.has(Feature.SCHEME_TOKENS)) {
      SchemeTokens.refuseUnsupported(word, position());
    }
    String name = names.get(word);
    if (name == null) {
      refuseStrayCharacters(word);
      name = syntax.fold(word);
      names.put(word, name);
    }
    return new Datum.Symbol(name, position());
  }

  /** What word processors put for a quote or a minus would otherwise read as part of a symbol. */
  private void refuseStrayCharacters(String word) {
    char first = word.charAt(0);
    if (syntax.has(Feature.LISP_MARKS) && CURLY_QUOTES.indexOf(first) >= 0) {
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
        first == '-' || (first == '+' && syntax.has(Feature.PLUS_SIGN)) ? start + 1 : start;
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
      } else if (syntax.has(Feature.SCHEME_TOKENS) && text.startsWith("#|", next)) {
        skipBlockComment();
      } else {
        return;
      }
    }
  }

  /** Block comments nest. */
  private void skipBlockComment() {
    start = next;
    do {
      if (next == text.length()) {
        throw new Fault(
            Fault.Kind.UNFINISHED,
            new Position(source, start, start + 2),
            "this comment has no |#");
      }
      int change = text.startsWith("#|", next) ? 1 : text.startsWith("|#", next) ? -1 : 0;
      openComments += change;
      next += change == 0 ? 1 : 2;
    } while (openComments > 0);
  }

  /** How many block comments the text has ended in. */
  int openComments() {
    return openComments;
  }

  private boolean atComment() {
    if (syntax.has(Feature.SCHEME_TOKENS) && text.startsWith("#lang ", next)) {
      return true;
    }
    return text.charAt(next) == ';'
        && (syntax.has(Feature.LISP_MARKS)
            || (syntax.has(Feature.LISTING_COMMENTS) && text.startsWith(";; ", next)));
  }

  private boolean endsAtom(char c) {
    return switch (c) {
      case '(', ')' -> true;
      case '[', ']' -> syntax.has(Feature.BRACKETS);
      case '.' -> !syntax.has(Feature.SCHEME_TOKENS);
      case '"' -> syntax.has(Feature.SCHEME_TOKENS);
      case ';' -> syntax.has(Feature.LISP_MARKS);
      default -> isBlank(c);
    };
  }

  private boolean isBlank(char c) {
    return (c == ',' && syntax.has(Feature.COMMAS))
        || Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == CONTROL_Z
        || c == ZERO_WIDTH_SPACE;
  }
}
