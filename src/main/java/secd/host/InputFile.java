package secd.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;

/** Reads users' files, and turns a failure into a fault that names the file. */
public final class InputFile {
  private InputFile() {}

  /** Makes something of the bytes of a file, which messages call {@code name}. */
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
    return new Source(name, UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
  }
}
