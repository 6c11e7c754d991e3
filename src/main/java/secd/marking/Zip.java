package secd.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** An open zip file, as a list of entries. Nothing is unpacked until an entry is opened. */
final class Zip implements Closeable {
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");
  private static final Pattern ABSOLUTE = Pattern.compile("([A-Za-z]:)?[/\\\\]");
  private static final int LONGEST_LINK = 4096;

  /** The library reads further methods only with further libraries. */
  private static final List<ZipMethod> METHODS =
      List.of(ZipMethod.STORED, ZipMethod.DEFLATED, ZipMethod.ENHANCED_DEFLATED, ZipMethod.BZIP2);

  private final ZipFile file;

  Zip(Path path) throws IOException {
    try {
      file = ZipFile.builder().setPath(path).get();
    } catch (IOException e) {
      throw Files.isReadable(path) ? new IOException("it is not a zip, or it is damaged", e) : e;
    }
  }

  List<Entry> entries() throws IOException {
    var entries = new ArrayList<Entry>();
    for (ZipArchiveEntry entry : Collections.list(file.getEntries())) {
      String name = nameOf(entry);
      List<String> path = split(name);
      if (ABSOLUTE.matcher(name).lookingAt() && !path.isEmpty()) {
        entries.add(new Entry(List.of(name), Entry.Kind.ESCAPE, Entry.NO_CONTENT));
      } else if (path.contains("..") || (entry.isUnixSymlink() && leadsOut(entry, path))) {
        entries.add(new Entry(path, Entry.Kind.ESCAPE, Entry.NO_CONTENT));
      } else if (!path.isEmpty() && !entry.isUnixSymlink()) {
        boolean isFolder = entry.isDirectory() || name.endsWith("\\");
        entries.add(
            new Entry(
                path, isFolder ? Entry.Kind.FOLDER : Entry.Kind.PACKED_FILE, () -> open(entry)));
      }
    }
    return entries;
  }

  private InputStream open(ZipArchiveEntry entry) throws IOException {
    if (entry.getGeneralPurposeBit().usesEncryption()) {
      throw new IOException("it is locked with a password");
    } else if (METHODS.stream().noneMatch(method -> method.getCode() == entry.getMethod())) {
      throw new IOException("it is packed by an unusual method");
    }
    return file.getInputStream(entry);
  }

  /** A zip need not say how its names are encoded: a Mac writes UTF-8, and Windows the DOS code. */
  private static String nameOf(ZipArchiveEntry entry) {
    boolean isDos =
        entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
            && new String(entry.getRawName(), UTF_8).contains("\uFFFD");
    return isDos ? new String(entry.getRawName(), Charset.forName("IBM437")) : entry.getName();
  }

  private static List<String> split(String name) {
    return SEPARATOR
        .splitAsStream(name)
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .toList();
  }

  /** No link is ever unpacked, so this only decides whether the student is told of it. */
  private boolean leadsOut(ZipArchiveEntry link, List<String> path) {
    try (InputStream in = open(link)) {
      String target = new String(in.readNBytes(LONGEST_LINK), UTF_8);
      return !path.isEmpty()
          && (ABSOLUTE.matcher(target).lookingAt()
              || Collections.frequency(split(target), "..") >= path.size());
    } catch (IOException e) {
      return false;
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
