package secd.snapshot;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.memory.Memory;
import secd.vm.Vm;

/** A machine as JSON, and back. A restored machine runs on exactly as the original would have. */
public final class Snapshots {
  /** The largest heap that a snapshot may describe. */
  public static final int MAX_CELLS = 100_000_000;

  /** The longest snapshot that is read. */
  public static final long MAX_BYTES = 8L << 30;

  static final String FORMAT = "secd-snapshot";
  static final int VERSION = 1;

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

  public static Vm read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    } catch (IOException e) {
      throw Fault.ofFile("cannot read " + file, e);
    }
  }

  /** Restores a machine, or throws a {@link Fault} that says what is wrong with the text. */
  public static Vm read(String name, InputStream in) {
    return read(name, in, Memory.MAX_LIMIT);
  }

  /** Restores a machine whose heap is no larger than {@code maxCells}, and never grows larger. */
  public static Vm read(String name, InputStream in, int maxCells) {
    try {
      return new SnapshotReader(maxCells).read(in);
    } catch (BadSnapshot e) {
      throw new Fault(Fault.Kind.FILE, "cannot restore " + name + ": " + e.getMessage());
    } catch (IOException e) {
      throw Fault.ofFile("cannot read " + name, e);
    } catch (OutOfMemoryError e) {
      throw Fault.ofJavaHeap();
    }
  }
}
