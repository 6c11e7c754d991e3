package secd.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import secd.diagnostic.Fault;

/** Writes a file whole or not at all. */
public final class OutputFile {
  private OutputFile() {}

  /** Writes the text of a file. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /** Writes as {@link #write(Path, Content)} does, but never over one of {@code inputs}. */
  public static void write(Path file, List<Path> inputs, Content content) throws IOException {
    for (Path input : inputs) {
      if (Files.isRegularFile(file) && Files.exists(input) && Files.isSameFile(file, input)) {
        throw new Fault(
            Fault.Kind.FILE, "cannot write " + file + ": it is an input of this command");
      }
    }
    write(file, content);
  }

  /** Writes UTF-8 beside {@code file}, and moves it into place once it is complete. */
  public static void write(Path file, Content content) {
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        writeDirectly(file, content); // A device or a pipe cannot be replaced.
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file, content);
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot write " + file, e);
    } catch (UncheckedIOException e) {
      throw HostFaults.ofFile("cannot write " + file, requireNonNull(e.getCause()));
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path partial = file.resolveSibling(".secd-" + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit(); // Ctrl-C skips the finally.
    try {
      writeDirectly(partial, content);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void writeDirectly(Path file, Content content) throws IOException {
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
      content.writeTo(out);
    }
  }
}
