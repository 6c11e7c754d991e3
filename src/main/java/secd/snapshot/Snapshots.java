package secd.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.Arrays;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.json.BadJson;
import secd.memory.Memory;
import secd.vm.Vm;

/** A machine as JSON, and back. A restored machine runs on exactly as the original would have. */
public final class Snapshots {
  /** The largest heap that a snapshot may describe. */
  public static final int MAX_CELLS = 100_000_000;

  /** The longest snapshot that is read. */
  public static final long MAX_BYTES = 8L << 30;

  static final String FORMAT = "secd-snapshot";

  /** The book's machine, or Oxford's. Any release reads this version. */
  static final int BOOK_VERSION = 1;

  /** Adds the notation. A snapshot has the lowest version that can hold it. */
  static final int NOTATION_VERSION = 2;

  /** Adds the strategy and Scheme's values. The notation is left out if it is the book's. */
  static final int NEWEST_VERSION = 3;

  private Snapshots() {}

  /** Writes the state of {@code vm}, and leaves {@code out} open. */
  public static void write(Vm vm, Writer out) throws IOException {
    if (vm.memory().size() > MAX_CELLS) {
      throw new Fault(
          Fault.Kind.FILE,
          "the heap is larger than a snapshot's limit of " + Diagnostic.count(MAX_CELLS, "cell"),
          "lower --cells");
    }
    SnapshotWriter.write(vm, out);
  }

  /** Whether a file starts as those do that {@link #write} writes. */
  public static boolean startsAsOne(InputStream in) throws IOException {
    byte[] start = ("{\"format\": \"" + FORMAT + "\"").getBytes(UTF_8);
    return Arrays.equals(start, in.readNBytes(start.length));
  }

  /** Restores a machine, or throws a {@link Fault} that says what is wrong with the text. */
  public static Vm read(String name, InputStream in) throws IOException {
    return read(name, in, Memory.MAX_LIMIT);
  }

  /** Restores a machine whose heap is no larger than {@code maxCells}, and never grows larger. */
  public static Vm read(String name, InputStream in, int maxCells) throws IOException {
    try {
      return new SnapshotReader(maxCells).read(in);
    } catch (BadJson e) {
      throw new Fault(Fault.Kind.FILE, "cannot restore " + name + ": " + e.getMessage());
    }
  }
}
