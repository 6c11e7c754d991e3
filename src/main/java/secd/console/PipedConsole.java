package secd.console;

import java.io.BufferedReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.host.HostFaults;
import secd.syntax.Balance;

/** Reads standard input as it is, and writes no prompt. */
final class PipedConsole implements Console {
  private final BufferedReader in;
  private int lines;

  PipedConsole(Streams streams) {
    this.in = streams.text();
  }

  @Override
  public @Nullable Source read(String prompt, Syntax syntax) {
    var entry = new StringBuilder();
    int firstLine = lines + 1;
    Balance balance = Balance.CLOSED;
    do {
      int start = entry.length();
      if (!appendLine(entry)) {
        break;
      }
      lines++;
      balance = syntax.balance(balance, entry.substring(start));
    } while (balance.isOpen());
    return entry.isEmpty() ? null : new Source("input", entry.toString(), firstLine);
  }

  /** False at the end of the input. An endless line is cut, and Source then reports its length. */
  private boolean appendLine(StringBuilder entry) {
    int start = entry.length();
    try {
      int c = 0;
      while (c != '\n' && entry.length() <= Source.MAX_BYTES && (c = in.read()) >= 0) {
        entry.append((char) c);
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read standard input", e);
    }
    return entry.length() > start;
  }

  @Override
  public String pending() {
    var text = new StringBuilder();
    try {
      in.mark(Source.MAX_BYTES + 1);
      for (int c; text.length() < Source.MAX_BYTES && in.ready() && (c = in.read()) >= 0; ) {
        text.append((char) c);
      }
      in.reset();
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read standard input", e);
    }
    return text.toString();
  }

  @Override
  public int width() {
    return 0;
  }

  @Override
  public void close() {}
}
