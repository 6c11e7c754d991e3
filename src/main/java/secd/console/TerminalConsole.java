package secd.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.EOFError;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.syntax.Balance;
import secd.vm.Vm;

/** A line editor. Ctrl-C drops the entry being typed, or interrupts the evaluation in progress. */
public final class TerminalConsole implements Console {
  private final Terminal terminal;
  private final LineReader editor;
  private Syntax syntax = List::of;

  TerminalConsole(String name) throws IOException {
    terminal = terminal();
    Thread worker = Thread.currentThread();
    terminal.handle(Terminal.Signal.INT, signal -> worker.interrupt());
    if (terminal instanceof org.jline.terminal.impl.DumbTerminal) {
      org.jline.utils.Signals.register(
          "INT", worker::interrupt); // Such a terminal catches no signals itself.
    }
    editor =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new EntryParser())
            .completer(new StringsCompleter(() -> syntax.words()))
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ")
            .variable(
                LineReader.HISTORY_FILE,
                Path.of(System.getProperty("user.home"), ".secd_" + name + "_history"))
            .build();
  }

  /** The columns of the terminal, or 0 if it does not say. */
  public static int widthOfTerminal() throws IOException {
    try (Terminal terminal = terminal()) {
      return terminal.getWidth();
    }
  }

  /** This provider uses {@code stty}, and so needs no native code. */
  private static Terminal terminal() throws IOException {
    return TerminalBuilder.builder().provider("exec").dumb(true).build();
  }

  @Override
  public @Nullable Source read(String prompt, Syntax syntax) {
    this.syntax = syntax;
    // A Ctrl-C that came too late for the last evaluation is not for the next.
    Thread.interrupted();
    try {
      return new Source("input", editor.readLine(prompt));
    } catch (UserInterruptException e) {
      throw Vm.interrupted();
    } catch (EndOfFileException e) {
      return null;
    }
  }

  @Override
  public int width() {
    return terminal.getWidth();
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }

  /** Keeps an entry open while a parenthesis is, and ends words at parentheses. */
  private final class EntryParser extends DefaultParser {
    EntryParser() {
      setQuoteChars(new char[0]);
      setEscapeChars(null);
    }

    @Override
    public ParsedLine parse(String entry, int cursor, ParseContext context) {
      Balance balance = Balance.CLOSED;
      for (String line : entry.lines().toList()) {
        balance = syntax.balance(balance, line);
      }
      if (context == ParseContext.ACCEPT_LINE && balance.isOpen()) {
        throw new EOFError(-1, -1, "a parenthesis is open");
      }
      return super.parse(entry, cursor, context);
    }

    @Override
    public boolean isDelimiterChar(CharSequence entry, int at) {
      return "()'".indexOf(entry.charAt(at)) >= 0 || super.isDelimiterChar(entry, at);
    }
  }
}
