package secd.marking;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.host.HostFaults;
import secd.host.InputFile;

/**
 * A temporary copy of one student's files. Work is judged there, so that it finds no classmate's
 * files beside it and cannot change the download. The copy holds no links.
 */
final class StudentFolder implements AutoCloseable {
  /** The most that one student's zips may unpack to, all together. */
  static final long MOST_BYTES = 100L << 20;

  static final int MOST_FILES = 10_000;

  private final Path temporary;
  private final Path root;
  private final Thread cleaner = new Thread(this::delete);

  /** The files that are not hidden, each with its path in the download. */
  private final Map<Path, String> files = new TreeMap<>();

  private long unpackedBytes;
  private int unpackedFiles;

  StudentFolder() throws IOException {
    temporary = Files.createTempDirectory("secd-marking").toRealPath();
    root = Files.createDirectory(temporary.resolve("work"));
    Runtime.getRuntime().addShutdownHook(cleaner);
  }

  Path root() {
    return root;
  }

  Map<Path, String> files() {
    return files;
  }

  /** Copies what a student has handed in, under the names that the student gave it. */
  void fill(Student student) {
    for (Entry entry : student.entries()) {
      List<String> path = entry.path().subList(1, entry.path().size());
      if (!entry.isTopAFolder()) {
        path =
            List.of(student.id().isEmpty() ? entry.top() : EntryName.of(entry.top(), false).file());
      }
      copy(entry, root, path, entry.toString());
    }
  }

  /** Replaces a zip among the files by what it holds, less a folder that wraps all of that. */
  void unpack(Path archive) {
    String name = requireNonNull(files.remove(archive));
    Path moved = temporary.resolve("archive.zip");
    try {
      Files.deleteIfExists(moved);
      Files.move(archive, moved);
      try (var zip = new Zip(moved)) {
        List<Entry> entries = zip.entries();
        String wrapper = Entry.wrapperOf(entries);
        for (Entry entry : entries) {
          List<String> path = entry.path();
          copy(
              entry,
              requireNonNull(archive.getParent()),
              path.subList(entry.top().equals(wrapper) ? 1 : 0, path.size()),
              name + "/" + entry);
        }
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot unpack " + name, e);
    }
  }

  private void copy(Entry entry, Path folder, List<String> path, String name) {
    if (entry.kind() == Entry.Kind.ESCAPE) {
      throw leadsOutside(name);
    } else if (path.contains(".git") || entry.path().contains("__MACOSX")) {
      return;
    }
    Path target = folder.resolve(InputFile.path(String.join("/", path))).normalize();
    if (!target.startsWith(root)) {
      throw leadsOutside(name);
    } else if (entry.kind() != Entry.Kind.FILE) {
      countFiles(target);
    }
    try {
      if (entry.kind() == Entry.Kind.FOLDER) {
        Files.createDirectories(target);
        return;
      }
      Files.createDirectories(target.getParent());
      if (Files.isRegularFile(target) && isSameAgain(entry, target)) {
        return;
      }
      write(entry, target);
    } catch (FileAlreadyExistsException e) {
      throw new Fault(Fault.Kind.FILE, "two different files are called " + String.join("/", path));
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read " + name, e);
    }
    target.toFile().setExecutable(true); // An upload loses this permission, and ./run needs it.
    if (path.stream().noneMatch(Entry::isHidden)) {
      files.put(target, name);
    }
  }

  /** Students often hand in a file both loose and in a zip. */
  private boolean isSameAgain(Entry entry, Path existing) throws IOException {
    Path again = temporary.resolve("again");
    Files.deleteIfExists(again);
    write(entry, again);
    return Files.mismatch(again, existing) < 0;
  }

  /** An entry counts once, and once more for each folder that has to be made for it. */
  private void countFiles(Path target) {
    Path made = target;
    do {
      if (++unpackedFiles > MOST_FILES) {
        throw tooLarge(Diagnostic.count(MOST_FILES, "file"));
      }
      made = made.getParent();
    } while (made != null && !Files.exists(made));
  }

  /** Counts the bytes as they come, since a zip can lie about its sizes. */
  private void write(Entry entry, Path target) throws IOException {
    try (InputStream in = entry.content().open();
        OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE_NEW)) {
      byte[] buffer = new byte[8192];
      for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
        unpackedBytes += entry.kind() == Entry.Kind.PACKED_FILE ? count : 0;
        if (unpackedBytes > MOST_BYTES) {
          throw tooLarge((MOST_BYTES >> 20) + " MiB");
        }
        out.write(buffer, 0, count);
      }
    }
  }

  private static Fault leadsOutside(String name) {
    return new Fault(Fault.Kind.FILE, "the zip is refused: " + name + " leads outside it");
  }

  private static Fault tooLarge(String limit) {
    return new Fault(
        Fault.Kind.FILE, "the zip is refused: it unpacks to more than the limit of " + limit);
  }

  @Override
  public void close() {
    delete();
    try {
      Runtime.getRuntime().removeShutdownHook(cleaner);
    } catch (IllegalStateException shuttingDown) {
      // After Ctrl-C the hook is running already.
    }
  }

  private void delete() {
    try (Stream<Path> all = Files.walk(temporary)) {
      all.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException e) {
      // What a student's program has locked stays in the system's temporary folder.
    }
  }
}
