package secd.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.host.HostFaults;

/** Runs one command, and turns whatever goes wrong into a message and an exit status. */
public final class Main {
  static final int DONE = 0;
  static final int FAULT = 1;
  static final int WRONG_USAGE = 2;

  private Main() {}

  public static void main(String[] args) {
    System.exit(execute(args, Streams.standard()));
  }

  /** Runs a command within this process, and gives its exit status. */
  public static int execute(String[] args, InputStream in, OutputStream out, OutputStream err) {
    return execute(args, Streams.of(in, out, err));
  }

  private static int execute(String[] args, Streams streams) {
    try {
      try {
        Subcommand command = QuickOptions.parse(args);
        (command != null ? command : Secd.parse(args)).run(streams);
      } catch (Fault fault) {
        streams.endLine();
        throw fault;
      } finally {
        streams.flush();
      }
      streams.finish();
      return DONE;
    } catch (ChecksFailed e) {
      return FAULT;
    } catch (UsageException e) {
      streams.err.println("secd: error: " + e.getMessage());
      return WRONG_USAGE;
    } catch (Fault fault) {
      return report(fault, streams);
    } catch (OutOfMemoryError e) {
      return report(HostFaults.ofJavaHeap(), streams);
    } catch (IOException e) {
      return reportFailedOutput(e, streams);
    } catch (UncheckedIOException e) {
      return reportFailedOutput(requireNonNull(e.getCause()), streams);
    }
  }

  /** A closed pipe, as in {@code secd run | head}, is not an error. */
  private static int reportFailedOutput(IOException cause, Streams streams) {
    return Streams.isBrokenPipe(cause)
        ? DONE
        : report(HostFaults.ofFile("cannot write the output", cause), streams);
  }

  private static int report(Fault fault, Streams streams) {
    streams.err.println(fault.getMessage());
    return FAULT;
  }
}
