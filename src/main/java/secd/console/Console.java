package secd.console;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;

/** Where a dialogue's input comes from: a person at a terminal, or a script. */
public interface Console extends Closeable {
  /** What a dialogue tells the console of its language. */
  interface Syntax {
    /** The words that Tab may complete. */
    Collection<String> words();

    /** How many more parentheses {@code line} opens than it closes. */
    default int opens(String line) {
      return 0;
    }
  }

  /** The next entry, whose parentheses balance unless the input ends first; null at the end. */
  @Nullable Source read(String prompt, Syntax syntax);

  /** The columns of the terminal, or 0 if there is none or it does not say. */
  int width();

  /** A line editor on a terminal, whose history is kept under {@code name}; else no prompts. */
  static Console open(Streams streams, String name) throws IOException {
    return streams.isTerminal() ? new TerminalConsole(name) : new PipedConsole(streams);
  }
}
