package secd.syntax;

import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.Lexer.Token;

/** How many lists and block comments the lines so far have left open. */
public record Balance(int lists, int comments) {
  public static final Balance CLOSED = new Balance(0, 0);

  public boolean isOpen() {
    return lists > 0 || comments > 0;
  }

  /** The balance after one more line. */
  public Balance after(String line, LexicalSyntax syntax) {
    var lexer = new Lexer(new Source("input", "#| ".repeat(comments) + line), syntax);
    int open = lists;
    try {
      for (Token token = lexer.advance(false); token != Token.END; token = lexer.advance(false)) {
        open += token == Token.OPEN ? 1 : token == Token.CLOSE ? -1 : 0;
      }
      return new Balance(open, 0);
    } catch (Fault unclosedComment) {
      return new Balance(open, lexer.openComments());
    }
  }
}
