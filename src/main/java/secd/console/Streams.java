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
  private boolean isMidLine;

  private Streams(InputStream in, OutputStream out, OutputStream err, boolean areStandard) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(notingLineEnds(out), UTF_8));
    this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    this.areStandard = areStandard;
  }

  /** The process's own. Unlike {@code System.out}, this output reports a failure to write. */
  public static Streams standard() {
    return new Streams(System.in, new FileOutputStream(FileDescriptor.out), System.err, true);
  }

  public static Streams of(InputStream in, OutputStream out, OutputStream err) {
    return new Streams(in, out, err, false);
  }

  private OutputStream notingLineEnds(OutputStream bytes) {
    return new FilterOutputStream(bytes) {
      @Override
      public void write(byte[] buffer, int start, int length) throws IOException {
        bytes.write(buffer, start, length);
        isMidLine = length == 0 ? isMidLine : buffer[start + length - 1] != '\n';
      }
    };
  }

  /** Ends a line of output that a fault has cut short, so that the message starts its own. */
  public void endLine() throws IOException {
    out.flush();
    if (isMidLine) {
      out.write('\n');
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

  /**
   * Writes TRACE's lines and a run's warnings to standard error, and early results to the output.
   */
  public Log log() {
    return new Log() {
      @Override
      public void trace(String line) {
        err.println(line);
      }

      @Override
      public void result(String text) {
        try {
          out.append(text).append('\n').flush();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }

      @Override
      public void warn(Diagnostic warning) {
        err.println(warning);
      }
    };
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
    return new OxfordTerminal(
        files,
        new BufferedReader(new InputStreamReader(in, UTF_8)),
        isTerminal(),
        out,
        err::println);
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
}
