package secd.console;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.syntax.Balance;

/** The input of the REPL or the debugger: a person at a terminal, or a script. */
public interface Console extends Closeable {
  /** What the console must know of the language, for completion and multi-line entries. */
  interface Syntax {
    /** The words that Tab may complete. */
    Collection<String> words();

    /** The parentheses and comments that are still open after {@code line}. */
    default Balance balance(Balance before, String line) {
      return before;
    }
  }

  /** The next entry, whose parentheses balance unless the input ends first; null at the end. */
  @Nullable Source read(String prompt, Syntax syntax);

  /** The input that has arrived but has not been read yet, such as the rest of a script. */
  default String pending() {
    return "";
  }

  /** The columns of the terminal, or 0 if there is none or it does not say. */
  int width();

  /**
   * On a terminal, a line editor with a history file named after {@code name}; else a plain reader.
   */
  static Console open(Streams streams, String name) throws IOException {
    return streams.isTerminal() ? new TerminalConsole(name) : new PipedConsole(streams);
  }
}
