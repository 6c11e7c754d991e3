package secd.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Port;

/** READ and PRINT for an Oxford program that runs inside a tool, such as the debugger. */
public final class AsidePort implements Port {
  private final Reader input;
  private final Writer out;
  private boolean isMidLine;

  /** Reads standard input, and prints to standard error. */
  public AsidePort(Streams streams) {
    this(new PipedConsole(streams), streams.err);
  }

  public AsidePort(Console console, Writer out) {
    this.out = out;
    this.input =
        Reader.stream(
            () -> {
              endLine();
              return console.read("input> ", List::of);
            });
  }

  @Override
  public @Nullable Datum read() {
    return input.next();
  }

  @Override
  public void print(String atom) {
    isMidLine = !atom.equals("\r");
    write(isMidLine ? atom + " " : "\n");
  }

  /** Ends what the program has printed, so that other text starts on a line of its own. */
  public void endLine() {
    write(isMidLine ? "\n" : "");
    isMidLine = false;
  }

  private void write(String text) {
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
