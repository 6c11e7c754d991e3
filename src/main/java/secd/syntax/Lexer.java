package secd.syntax;

import java.util.HashMap;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.number.Numerals;
import secd.syntax.LexicalSyntax.Feature;

/** Splits one source into tokens. */
final class Lexer {
  enum Token {
    /** A parenthesis, a bracket, or the {@code #(} of a vector. */
    OPEN,
    CLOSE,
    DOT,
    /** A mark that applies to the next expression: a quote, or Scheme's {@code ` , ,@ #;}. */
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
  private boolean isInString;

  Lexer(Source source, LexicalSyntax syntax) {
    this.source = source;
    this.text = source.text();
    this.syntax = syntax;
  }

  void skipTo(int offset) {
    next = offset;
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
    } else if (syntax.has(Feature.SCHEME_DATA) && takeSchemeAtom(first)) {
      return Token.ATOM;
    } else if (first == '.' && (!syntax.has(Feature.SCHEME_SOURCE) || endsAtomAt(next))) {
      return Token.DOT;
    } else if ((first == '\'' && syntax.has(Feature.LISP_MARKS)) || takeSchemeMark(first)) {
      return Token.QUOTE;
    } else if (first == '#' && syntax.has(Feature.SCHEME_DATA) && take('(')) {
      return Token.OPEN;
    } else if (first == '"' && syntax.has(Feature.QUOTED_SYMBOLS) && takeQuoted()) {
      return Token.ATOM;
    }
    int numeralEnd = numeralEnd();
    if (syntax.has(Feature.DIGITS_END_A_TOKEN) && numeralEnd > start) {
      next = numeralEnd;
      return Token.ATOM;
    }
    takeRestOfAtom();
    if (syntax.has(Feature.NO_DECIMALS) && numeralEnd == next && isDigit(next + 1) && take('.')) {
      takeRestOfAtom(); // The whole is one token, which atom() refuses.
    }
    if (ampersandEnds && text.charAt(next - 1) == '&') {
      next--;
    }
    return Token.ATOM;
  }

  private void takeRestOfAtom() {
    while (!endsAtomAt(next)) {
      next++;
    }
  }

  private boolean take(char wanted) {
    boolean isNext = next < text.length() && text.charAt(next) == wanted;
    next += isNext ? 1 : 0;
    return isNext;
  }

  private boolean takeSchemeMark(char first) {
    if (!syntax.has(Feature.SCHEME_SOURCE)) {
      return false;
    } else if (first == ',') {
      take('@');
    }
    return first == '`' || first == ',' || (first == '#' && take(';'));
  }

  /**
   * Takes an atom that may hold what ends others: a string, a character, a float or a barred
   * symbol.
   */
  private boolean takeSchemeAtom(char first) {
    if (first == '"' || first == '|') {
      return takeQuoted();
    } else if (first == '#' && next + 1 < text.length() && take('\\')) {
      boolean mayStartName = Character.isLetterOrDigit(text.charAt(next));
      next += Character.charCount(text.codePointAt(next));
      if (mayStartName) {
        takeRestOfAtom();
      }
      return true;
    } else if (syntax.has(Feature.SCHEME_SOURCE)
        || !(isDigit(start) || first == '-' || first == '+')) {
      return false;
    }
    // In object code a dot ends an atom, unless it is the point of a float.
    takeRestOfAtom();
    if (isDigit(next + 1) && take('.')) {
      takeRestOfAtom();
    }
    boolean isNumber = SchemeTokens.number(text.substring(start, next), position()) != null;
    next = isNumber ? next : start + 1;
    return isNumber;
  }

  /** In object code, a quotation mark or a bar that no other closes on its line is a letter. */
  private boolean takeQuoted() {
    int end = SchemeTokens.endOfQuoted(text, start);
    boolean isSource = syntax.has(Feature.SCHEME_SOURCE);
    if (end < 0 && isSource) {
      isInString = text.charAt(start) == '"';
      throw new Fault(
          Fault.Kind.UNFINISHED,
          position(),
          isInString ? "this string has no closing \"" : "this symbol has no closing |");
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
    String name = names.get(word);
    if (name != null) {
      return new Datum.Symbol(name, position());
    } else if (word.indexOf('\uFFFD') >= 0) {
      throw fault("there is a byte here that is not UTF-8", "save the text as plain UTF-8");
    } else if (syntax.has(Feature.QUOTED_SYMBOLS)
        && word.length() > 1
        && word.startsWith("\"")
        && word.endsWith("\"")) {
      return new Datum.Symbol(Diagnostic.printable(word, ' '), position());
    } else if (syntax.has(Feature.NO_DECIMALS) && word.contains(".")) {
      throw decimal(word);
    }
    Datum datum =
        syntax.has(Feature.SCHEME_DATA)
            ? SchemeTokens.read(word, position(), syntax.has(Feature.SCHEME_SOURCE))
            : null;
    if (datum != null) {
      return datum;
    }
    refuseStrayCharacters(word);
    name = symbolName(word);
    names.put(word, name);
    return new Datum.Symbol(name, position());
  }

  private String symbolName(String word) {
    if (syntax.has(Feature.FOLDED_CASE) || !syntax.has(Feature.SCHEME_DATA)) {
      return syntax.fold(word);
    }
    boolean isEmptyList = !syntax.has(Feature.SCHEME_SOURCE) && word.equalsIgnoreCase("NIL");
    return isEmptyList ? "NIL" : SchemeText.spelling(word);
  }

  private Fault decimal(String word) {
    String shown = Diagnostic.cut(word);
    return fault(
        shown + " could be a decimal fraction or the two halves of a pair",
        "LispKit has no fractions: its numbers are integers",
        "for a pair, put spaces round the dot, as in (" + shown.replace(".", " . ") + ")");
  }

  /** What word processors put for a quote or a minus would otherwise read as part of a symbol. */
  private void refuseStrayCharacters(String word) {
    char first = word.charAt(0);
    if (syntax.has(Feature.LISP_MARKS) && CURLY_QUOTES.indexOf(first) >= 0) {
      throw fault(first + " is not the quote mark", "type the straight quote ' instead");
    } else if (syntax.has(Feature.SCHEME_SOURCE) && (first == '“' || first == '”')) {
      throw fault(
          first + " does not start a string", "type the straight quotation mark \" instead");
    } else if (DASHES.indexOf(first) >= 0 && word.length() > 1 && isDigit(start + 1)) {
      throw fault(first + " is a typographic dash, not the minus sign", "type - instead");
    }
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (Character.isISOControl(c)) {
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
      } else if (syntax.has(Feature.SCHEME_SOURCE) && text.startsWith("#|", next)) {
        skipBlockComment();
      } else if (syntax.has(Feature.SCHEME_SOURCE)
          && text.startsWith("#!", next)
          && directiveEnd() > 0) {
        next = directiveEnd();
      } else {
        return;
      }
    }
  }

  /** Where a {@code #!r6rs} or a script's header ends; 0 for any other word. */
  private int directiveEnd() {
    if (text.startsWith("#!r6rs", next) || text.startsWith("#!r7rs", next)) {
      return next + "#!r6rs".length();
    } else if (next > 0 || !(text.startsWith("#!/") || text.startsWith("#! "))) {
      return 0;
    }
    int guiles = text.indexOf("\n!#");
    return guiles < 0 ? (text + "\n").indexOf('\n') : guiles + "\n!#".length();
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

  /** Whether the text has ended in a string. */
  boolean isInString() {
    return isInString;
  }

  private boolean atComment() {
    if (syntax.has(Feature.SCHEME_SOURCE) && text.startsWith("#lang ", next)) {
      return true;
    }
    return text.charAt(next) == ';'
        && (syntax.has(Feature.LISP_MARKS)
            || (syntax.has(Feature.LISTING_COMMENTS) && text.startsWith(";; ", next)));
  }

  private boolean endsAtomAt(int at) {
    char c = at < text.length() ? text.charAt(at) : ' ';
    return switch (c) {
      case '(', ')' -> true;
      case '[', ']' -> syntax.has(Feature.BRACKETS);
      case '.' -> !syntax.has(Feature.SCHEME_SOURCE);
      case '"' -> syntax.has(Feature.SCHEME_SOURCE);
      case ';' -> syntax.has(Feature.LISP_MARKS);
      default -> isBlank(c);
    };
  }

  private boolean isBlank(char c) {
    return (c == ',' && syntax.has(Feature.COMMAS)) || isSpace(c);
  }

  static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == CONTROL_Z
        || c == ZERO_WIDTH_SPACE;
  }
}
