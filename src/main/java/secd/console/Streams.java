package secd.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.vm.Log;
import secd.vm.oxford.OxfordTerminal;

/** Standard input, output and error. Results go to {@code out}, and all else to {@code err}. */
public final class Streams {
  private static final long MILLISECONDS_BETWEEN_FLUSHES = 50;

  public final InputStream in;
  public final Writer out;
  public final PrintWriter err;
  private final boolean areStandard;
  private final Output bytes;
  private final Output errorBytes;

  private Streams(InputStream in, OutputStream out, OutputStream err, boolean areStandard) {
    this.in = in;
    this.bytes = new Output(out);
    this.out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8));
    this.errorBytes = new Output(err);
    this.err = new PrintWriter(new OutputStreamWriter(errorBytes, UTF_8), true);
    this.areStandard = areStandard;
  }

  /** The process's own. Unlike {@code System.out}, this output reports a failure to write. */
  public static Streams standard() {
    return new Streams(System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
  }

  public static Streams of(InputStream in, OutputStream out, OutputStream err) {
    return new Streams(in, out, err, false);
  }

  /**
   * Standard input as UTF-8. Looking for a byte-order mark would wait for more than a typed line.
   */
  BufferedReader text() {
    return new BufferedReader(new InputStreamReader(in, UTF_8));
  }

  /**
   * Lets the command finish even if standard output fails, as when it is piped into {@code head}. A
   * command that writes a file or gives a verdict calls this before it prints anything.
   */
  public void outlastOutput() {
    outlastOutputIf(() -> true);
  }

  /** Like {@link #outlastOutput}, if {@code hasWorkLeft} says so when the output first fails. */
  void outlastOutputIf(BooleanSupplier hasWorkLeft) {
    bytes.hasWorkLeft = hasWorkLeft;
  }

  /** Flushes the output, which on a terminal then starts on a line of its own. */
  public void flush() throws IOException {
    endErrorLine();
    out.flush();
  }

  /** Flushes the output, and throws any failure that {@link #outlastOutput} has held back. */
  public void finish() throws IOException {
    flush();
    if (bytes.failure != null) {
      throw bytes.failure;
    }
  }

  /** Ends any line that the program has left open, so that a message starts on its own. */
  public void endLine() throws IOException {
    flush();
    if (bytes.isMidLine) {
      out.write('\n');
    }
  }

  private void endErrorLine() {
    err.flush();
    if (errorBytes.isMidLine) {
      err.println();
    }
  }

  /** Whether a person types the input and sees the output. */
  @SuppressWarnings("SystemConsoleNull")
  public boolean isTerminal() {
    java.io.Console console = areStandard ? System.console() : null;
    try {
      // Java 22 to 24 give a console for a pipe too. From 22 on, the console says which it is.
      return console != null
          && (Runtime.version().feature() < 22
              || (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Console.isTerminal is missing", e);
    }
  }

  /** Whether a person sees standard error. Java cannot tell that alone, so the launcher says. */
  boolean isErrorTerminal() {
    return areStandard && (Boolean.getBoolean("secd.errorIsTerminal") || isTerminal());
  }

  /**
   * The log of a command that runs the program for its own sake: what the program displays goes to
   * standard output. TRACE's lines and warnings go to standard error.
   */
  public Log programLog() {
    return new StreamLog(out);
  }

  /** The log of a command whose output is a trace or a report, which the program must not spoil. */
  public Log log() {
    return new StreamLog(err);
  }

  /** Whether a write has failed because the reader of a pipe has gone. */
  public static boolean isBrokenPipe(IOException failure) {
    try {
      // The system words this failure in the user's language, so provoke one to compare with.
      java.nio.channels.Pipe pipe = java.nio.channels.Pipe.open();
      pipe.source().close();
      try (var sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException brokenPipe) {
      return Objects.equals(brokenPipe.getMessage(), failure.getMessage())
          || String.valueOf(failure.getMessage()).contains("pipe");
    }
  }

  public boolean usesColour() {
    return isTerminal() && System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
  }

  /** The input and output of an Oxford machine, which reads {@code files} before standard input. */
  public OxfordTerminal terminal(List<Source> files) {
    return new OxfordTerminal(files, text(), isTerminal(), out, err::println);
  }

  /** Runs {@code work} so that what it writes appears soon, however long it then computes. */
  public void flushingDuring(Runnable work) {
    var timer = new Timer(true);
    var flush =
        new TimerTask() {
          @Override
          public void run() {
            try {
              out.flush();
            } catch (IOException e) {
              timer.cancel(); // The next write meets the same failure, and reports it.
            }
          }
        };
    timer.schedule(flush, MILLISECONDS_BETWEEN_FLUSHES, MILLISECONDS_BETWEEN_FLUSHES);
    try {
      work.run();
    } finally {
      timer.cancel();
    }
  }

  /** Runs {@code work} so that Ctrl-C interrupts it, and does not end the process. */
  public void interruptibly(Runnable work) {
    Object before = org.jline.utils.Signals.register("INT", Thread.currentThread()::interrupt);
    try {
      work.run();
    } finally {
      org.jline.utils.Signals.unregister("INT", before);
      Thread.interrupted();
    }
  }

  public void warn(List<Diagnostic> warnings) {
    for (Diagnostic warning : warnings) {
      err.println(warning);
    }
  }

  private final class StreamLog implements Log {
    private final Writer display;

    StreamLog(Writer display) {
      this.display = display;
    }

    @Override
    public void output(String text) {
      try {
        display.append(text);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void trace(String line) {
      try {
        out.flush(); // On a terminal, the two streams must appear in the order of writing.
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      endErrorLine();
      err.println(line);
    }

    @Override
    public void warn(Diagnostic warning) {
      trace(warning.toString());
    }
  }

  /** Notes whether the last line is ended, and drops what follows a failure that is held back. */
  private static final class Output extends FilterOutputStream {
    boolean isMidLine;
    @Nullable BooleanSupplier hasWorkLeft;
    @Nullable IOException failure;

    Output(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] buffer, int start, int length) throws IOException {
      if (failure != null || length == 0) {
        return;
      }
      try {
        out.write(buffer, start, length);
        isMidLine = buffer[start + length - 1] != '\n' && buffer[start + length - 1] != '\r';
      } catch (IOException e) {
        if (hasWorkLeft == null || !hasWorkLeft.getAsBoolean()) {
          throw e;
        }
        failure = e;
      }
    }
  }
}
