package secd.host;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;

/** Reads users' files, and turns a failure into a fault that names the file. */
public final class InputFile {
  private InputFile() {}

  /** Parses the bytes of a file. Error messages call the file {@code name}. */
  public interface Parser<T> {
    T parse(String name, InputStream in) throws IOException;
  }

  public static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new Fault(
          Fault.Kind.FILE,
          Diagnostic.printable(Diagnostic.cut(name), '?')
              + " is not the name of a file: "
              + e.getReason(),
          "if the name has accents, choose a UTF-8 locale that is installed");
    }
  }

  /** What is in a folder, in the order of the names. */
  public static List<Path> list(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read the folder " + folder, e);
    }
  }

  public static Source read(Path file) {
    return parse(file, InputFile::text);
  }

  /** Reads a program, which may {@code load} others by names relative to its own. */
  public static Source readProgram(Path file) {
    return readProgram(file, loaded -> {});
  }

  /** The same, and {@code onLoad} is told of each file that is loaded. */
  public static Source readProgram(Path file, Consumer<Path> onLoad) {
    return loadingBeside(file, read(file), onLoad);
  }

  /** Lets typed text {@code load} files by names relative to the working folder. */
  public static Source asProgram(Source typed, Consumer<Path> onLoad) {
    return loadingBeside(Path.of("typed"), typed, onLoad);
  }

  private static Source loadingBeside(Path file, Source source, Consumer<Path> onLoad) {
    return source.withNeighbours(
        name -> {
          Path neighbour = file.resolveSibling(path(name));
          onLoad.accept(neighbour);
          return readProgram(neighbour, onLoad);
        });
  }

  public static Source read(String name, InputStream in) {
    return parse(name, in, InputFile::text);
  }

  public static <T> T parse(Path file, Parser<T> parser) {
    try (InputStream in = Files.newInputStream(file)) {
      return parse(file.toString(), in, parser);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read " + file, e);
    }
  }

  public static <T> T parse(String name, InputStream in, Parser<T> parser) {
    try {
      return parser.parse(name, in);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read " + name, e);
    }
  }

  private static Source text(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(Source.MAX_BYTES + 1);
    Source.requireWithinLimit(name, bytes.length);
    var text = new StringWriter();
    decode(new ByteArrayInputStream(bytes)).transferTo(text);
    return new Source(name, text.toString());
  }

  /**
   * Decodes UTF-8, unless a byte-order mark names another encoding. A malformed byte becomes
   * U+FFFD, which the lexer refuses everywhere but in a comment.
   */
  private static Reader decode(InputStream in) throws IOException {
    BOMInputStream text =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE, UTF_32LE, UTF_32BE)
            .get();
    return new InputStreamReader(text, text.hasBOM() ? text.getBOMCharsetName() : "UTF-8");
  }
}
