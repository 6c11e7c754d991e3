package secd.marking;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A file or a folder in a download, whether that is on disk or in a zip.
 *
 * @param path its names, outermost first
 */
record Entry(List<String> path, Kind kind, Content content) {
  static final Content NO_CONTENT = InputStream::nullInputStream;

  /** What a Mac or Windows adds to a folder, beside names that start with a dot. */
  private static final Set<String> SYSTEM_NAMES = Set.of("__MACOSX", "Thumbs.db", "desktop.ini");

  enum Kind {
    FOLDER,
    FILE,
    /** A file in a zip, whose real size is known only once it has been unpacked. */
    PACKED_FILE,
    /** In a zip, a path or a link that leads out of it. */
    ESCAPE
  }

  /** Opens the bytes of a file. */
  interface Content {
    InputStream open() throws IOException;
  }

  /**
   * A file, or a folder with all that is in it. A link within the folder counts only if it leads to
   * a file that is also within it.
   */
  static List<Entry> onDisk(Path top) {
    var entries = new ArrayList<Entry>();
    List<String> name = List.of(String.valueOf(top.getFileName()));
    try {
      Path root = top.toRealPath();
      Files.walkFileTree(
          root,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
              entries.add(new Entry(pathOf(folder), Kind.FOLDER, NO_CONTENT));
              return folder.endsWith(".git")
                  ? FileVisitResult.SKIP_SUBTREE
                  : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
                throws IOException {
              if (Files.isRegularFile(file) && file.toRealPath().startsWith(root)) {
                entries.add(new Entry(pathOf(file), Kind.FILE, () -> Files.newInputStream(file)));
              }
              return FileVisitResult.CONTINUE;
            }

            private List<String> pathOf(Path file) {
              var path = new ArrayList<>(name);
              for (int i = root.getNameCount(); i < file.getNameCount(); i++) {
                path.add(file.getName(i).toString());
              }
              return path;
            }
          });
      return entries;
    } catch (IOException e) {
      // The failure belongs to this one student, and is met again when the entry is opened.
      return List.of(
          new Entry(
              name,
              Kind.FILE,
              () -> {
                throw e;
              }));
    }
  }

  static boolean isHidden(String name) {
    return name.startsWith(".") || SYSTEM_NAMES.contains(name);
  }

  boolean isHidden() {
    return path.stream().anyMatch(Entry::isHidden);
  }

  /** The outermost name. */
  String top() {
    return path.get(0);
  }

  /** Whether its outermost name is that of a folder. */
  boolean isTopAFolder() {
    return path.size() > 1 || kind == Kind.FOLDER;
  }

  /** The entries within the folder {@code name}, with paths that start there. */
  static List<Entry> within(String name, List<Entry> entries) {
    return entries.stream()
        .filter(entry -> entry.path.size() > 1 && entry.top().equals(name))
        .map(
            entry -> new Entry(entry.path.subList(1, entry.path.size()), entry.kind, entry.content))
        .toList();
  }

  /** The name of the one folder that holds all the entries that are not hidden, or else "". */
  static String wrapperOf(List<Entry> entries) {
    List<Entry> seen = entries.stream().filter(entry -> !isHidden(entry.top())).toList();
    return !seen.isEmpty()
            && seen.stream()
                .allMatch(entry -> entry.isTopAFolder() && entry.top().equals(seen.get(0).top()))
        ? seen.get(0).top()
        : "";
  }

  @Override
  public String toString() {
    return String.join("/", path);
  }
}
