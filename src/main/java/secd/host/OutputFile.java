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
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import secd.diagnostic.Fault;

/** Writes a file whole or not at all. */
public final class OutputFile {
  /** Programs, libraries, notations and cases, and the languages that machines are written in. */
  private static final List<String> SOURCE_EXTENSIONS =
      List.of(
          "lsp",
          "lisp",
          "lib",
          "lso",
          "scm",
          "ss",
          "sld",
          "rkt",
          "notation",
          "args",
          "expected",
          "py",
          "java",
          "js",
          "c",
          "cpp",
          "go",
          "hs",
          "ml",
          "rs");

  /** Where the system has it, this leads to the file of {@code --args - < file}. */
  private static final Path STANDARD_INPUT = Path.of("/dev/stdin");

  private OutputFile() {}

  /** Writes the text of a file. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /** Writes as {@link #write(Path, Content)} does, if {@link #requireExpendable} allows it. */
  public static void write(Path file, List<Path> inputs, Content content) throws IOException {
    requireExpendable(file, inputs);
    write(file, content);
  }

  /**
   * Refuses an output that would replace one of the command's {@code inputs}, or a source file. No
   * command's output is source, so that is a slip such as {@code --report *.lsp}.
   */
  public static void requireExpendable(Path file, List<Path> inputs) throws IOException {
    if (!Files.isRegularFile(file)) {
      return;
    }
    for (Path input : Stream.concat(inputs.stream(), Stream.of(STANDARD_INPUT)).toList()) {
      if (Files.exists(input) && Files.isSameFile(file, input)) {
        throw new Fault(
            Fault.Kind.FILE, "cannot write " + file + ": it is an input of this command");
      }
    }
    String extension = FilenameUtils.getExtension(String.valueOf(file.toRealPath().getFileName()));
    if (SOURCE_EXTENSIONS.contains(extension.toLowerCase(Locale.ROOT)) && Files.size(file) > 0) {
      throw new Fault(
          Fault.Kind.FILE,
          "cannot write " + file + ": it is a source file, which would be lost",
          "choose another name, or delete the file first");
    }
  }

  /** Writes UTF-8 beside {@code file}, and moves it into place once it is complete. */
  public static void write(Path file, Content content) {
    try {
      if (isStream(file)) {
        writeDirectly(file, content, StandardOpenOption.APPEND);
      } else {
        replace(Files.exists(file) ? file.toRealPath() : file, content);
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot write " + file, e);
    } catch (UncheckedIOException e) {
      throw HostFaults.ofFile("cannot write " + file, requireNonNull(e.getCause()));
    }
  }

  /** A device or a pipe cannot be replaced, and /dev/stdout may stand for a log that is kept. */
  private static boolean isStream(Path file) {
    return Files.exists(file)
        && (!Files.isRegularFile(file)
            || file.startsWith("/dev/fd")
            || file.startsWith("/dev/stdout")
            || file.startsWith("/dev/stderr"));
  }

  private static void replace(Path file, Content content) throws IOException {
    if (Files.exists(file) && !Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    Path partial = file.resolveSibling(".secd-" + UUID.randomUUID() + ".part");
    partial.toFile().deleteOnExit(); // Ctrl-C skips the finally.
    try {
      Files.createFile(partial);
      if (Files.exists(file)
          && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(file));
      }
      writeDirectly(partial, content, StandardOpenOption.WRITE);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private static void writeDirectly(Path file, Content content, StandardOpenOption mode)
      throws IOException {
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file, mode), UTF_8))) {
      content.writeTo(out);
    }
  }
}
