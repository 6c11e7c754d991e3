package secd.syntax;

import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.Lexer.Token;

/** How many lists and block comments the lines so far have left open, and whether a string. */
public record Balance(int lists, int comments, boolean isInString) {
  public static final Balance CLOSED = new Balance(0, 0, false);

  public boolean isOpen() {
    return lists > 0 || comments > 0 || isInString;
  }

  /** The balance after one more line. */
  public Balance after(String line, LexicalSyntax syntax) {
    var lexer =
        new Lexer(
            new Source("input", (isInString ? "\"" : "#| ".repeat(comments)) + line + "\n"),
            syntax);
    int open = lists;
    try {
      for (Token token = lexer.advance(false); token != Token.END; token = lexer.advance(false)) {
        open += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
      }
      return new Balance(open, 0, false);
    } catch (Fault unclosed) {
      return new Balance(open, lexer.openComments(), lexer.isInString());
    }
  }
}
