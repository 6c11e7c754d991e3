package secd.console;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.syntax.Balance;

/** Where a dialogue's input comes from: a person at a terminal, or a script. */
public interface Console extends Closeable {
  /** What a dialogue tells the console of its language. */
  interface Syntax {
    /** The words that Tab may complete. */
    Collection<String> words();

    /** What an entry has left open after one more line. */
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

  /** A line editor on a terminal, whose history is kept under {@code name}; else no prompts. */
  static Console open(Streams streams, String name) throws IOException {
    return streams.isTerminal() ? new TerminalConsole(name) : new PipedConsole(streams);
  }
}
