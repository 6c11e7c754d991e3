package secd.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A named piece of text that positions point into. */
public final class Source {
  /** The largest source, object or argument file that is read. */
  public static final int MAX_BYTES = 16 << 20;

  /** How the name of each file of Scheme's library starts. */
  public static final String SCHEME_LIBRARY = "<scheme>/";

  private final String name;
  private final String text;
  private final int firstLine;
  private final @Nullable Function<String, Source> neighbours;
  private volatile int @Nullable [] lineStarts;

  public Source(String name, String text) {
    this(name, text, 1);
  }

  /** A part of a longer input, such as one typed line, that begins on line {@code firstLine}. */
  public Source(String name, String text, int firstLine) {
    requireWithinLimit(name, text.length());
    this.name = name;
    this.text = normalize(text);
    this.firstLine = firstLine;
    this.neighbours = null;
  }

  private Source(Source original, Function<String, Source> neighbours) {
    this.name = original.name;
    this.text = original.text;
    this.firstLine = original.firstLine;
    this.neighbours = neighbours;
  }

  /** The same text, with a way to read the files that it names in Scheme's {@code load}. */
  public Source withNeighbours(Function<String, Source> reader) {
    return new Source(this, reader);
  }

  /**
   * The file that this text calls {@code fileName}. It is a fault unless it has a way to read one.
   */
  public Source neighbour(String fileName) {
    if (neighbours == null) {
      throw new Fault(
          Fault.Kind.FILE,
          "load cannot read files here",
          "put the definitions of " + Diagnostic.cut(fileName) + " in its place");
    }
    return neighbours.apply(fileName);
  }

  /** Reads a file that is packaged beside the class {@code owner}. */
  public static Source resource(Class<?> owner, String name) {
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      return new Source(name, new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void requireWithinLimit(String name, int length) {
    if (length > MAX_BYTES) {
      throw new Fault(
          Fault.Kind.FILE, name + " is larger than the limit of " + (MAX_BYTES >> 20) + " MiB");
    }
  }

  /** Turns every line end into LF, drops byte-order marks, and composes accents (NFC). */
  private static String normalize(String text) {
    String lines = text.replace("\r\n", "\n").replace('\r', '\n');
    for (int i = 0; i < lines.length(); i++) {
      if (lines.charAt(i) > 0x7f) {
        return Normalizer.normalize(lines.replace("\uFEFF", ""), Normalizer.Form.NFC);
      }
    }
    return lines;
  }

  public String name() {
    return name;
  }

  /** Whether this is one of the libraries that come with secd, which no user has in an editor. */
  public boolean isPrelude() {
    return name.equals("prelude.lib")
        || name.equals("scheme.lib") // Snapshots of release 4d6d92e hold it.
        || name.equals("keywords.lib")
        || name.startsWith(SCHEME_LIBRARY);
  }

  public String text() {
    return text;
  }

  int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return firstLine + (found >= 0 ? found : -found - 2);
  }

  int startOfLine(int line) {
    return lineStarts()[line - firstLine];
  }

  int endOfLine(int line) {
    int[] starts = lineStarts();
    int next = line - firstLine + 1;
    return next < starts.length ? starts[next] - 1 : text.length();
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts =
          IntStream.rangeClosed(0, text.length())
              .filter(i -> i == 0 || text.charAt(i - 1) == '\n')
              .toArray();
      lineStarts = starts;
    }
    return starts;
  }
}
