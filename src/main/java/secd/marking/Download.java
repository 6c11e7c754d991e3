package secd.marking;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.host.HostFaults;
import secd.host.InputFile;

/** The submissions of a class, as a folder or a zip with entries for each student at the top. */
public final class Download implements Closeable {
  /** What a lecturer may keep beside the folder of a class. */
  private static final Pattern NOTES = Pattern.compile("(?i)readme.*|.*\\.(csv|xlsx?|ods)");

  private final @Nullable Zip zip;
  private final List<Student> students;

  private Download(@Nullable Zip zip, List<Student> students) {
    this.zip = zip;
    this.students = students;
  }

  /** Opens a download. The command's own files, {@code others}, are nobody's submission. */
  public static Download open(Path path, List<Path> others) throws IOException {
    Download download = Files.isRegularFile(path) ? ofZip(path) : ofFolder(path, others);
    if (download.students.isEmpty()) {
      download.close();
      throw new Fault(Fault.Kind.FILE, path + " holds no submission");
    }
    return download;
  }

  /** The students, in the order of their entries' names. */
  public List<Student> students() {
    return students;
  }

  private static Download ofFolder(Path folder, List<Path> others) {
    List<Path> excluded = others.stream().map(Download::located).toList();
    Path inner = folder;
    // A wrapper is listed as a folder of its own, so that no link reaches from student to student.
    for (int depth = 0; ; depth++) {
      List<Entry> entries =
          visible(inner, excluded).stream().flatMap(top -> Entry.onDisk(top).stream()).toList();
      String wrapper = wrapperOfClass(entries, depth);
      if (wrapper.isEmpty()) {
        return new Download(null, group(entries));
      }
      inner = inner.resolve(wrapper);
    }
  }

  private static List<Path> visible(Path folder, List<Path> excluded) {
    return InputFile.list(folder).stream()
        .filter(top -> !Entry.isHidden(String.valueOf(top.getFileName())))
        .filter(top -> !excluded.contains(located(top)))
        .toList();
  }

  /** The real path, of a file that need not exist yet. */
  static Path located(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException doesNotExist) {
      Path absolute = path.toAbsolutePath().normalize();
      Path parent = absolute.getParent();
      return parent == null ? absolute : located(parent).resolve(absolute.getFileName());
    }
  }

  private static Download ofZip(Path file) {
    try {
      var zip = new Zip(file);
      var entries = new ArrayList<Entry>();
      var strays = new ArrayList<Student>();
      for (Entry entry : zip.entries()) {
        if (entry.kind() == Entry.Kind.ESCAPE && entry.top().matches("\\.\\.|.*[/\\\\].*")) {
          strays.add(new Student(entry.toString(), "", List.of(entry))); // It is in no folder.
        } else {
          entries.add(entry);
        }
      }
      List<Entry> inside = entries;
      for (int depth = 0; ; depth++) {
        String wrapper = wrapperOfClass(inside, depth);
        if (wrapper.isEmpty()) {
          break;
        }
        inside = Entry.within(wrapper, inside);
      }
      var students = new ArrayList<>(group(inside));
      students.addAll(strays);
      return new Download(zip, students);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read " + file, e);
    }
  }

  /**
   * The name of the one folder that holds the class, or "" if there is none. Such a folder could
   * also be the only student's. So it must look like a class if it is a repository, lies within
   * another wrapper, or has the lecturer's notes beside it.
   */
  private static String wrapperOfClass(List<Entry> entries, int depth) {
    List<Entry> withoutNotes =
        entries.stream()
            .filter(entry -> entry.isTopAFolder() || !NOTES.matcher(entry.top()).matches())
            .toList();
    String name = Entry.wrapperOf(withoutNotes);
    if (name.isEmpty() || !EntryName.of(name, true).id().isEmpty()) {
      return "";
    }
    List<Entry> inside = Entry.within(name, entries);
    List<Student> students = group(inside);
    boolean looksLikeClass =
        students.size() > 1 && students.stream().map(Download::shape).distinct().count() == 1;
    boolean isInDoubt =
        depth > 0
            || withoutNotes.size() < entries.size()
            || inside.stream().anyMatch(entry -> entry.top().equals(".git"));
    return looksLikeClass || (!isInDoubt && !students.isEmpty()) ? name : "";
  }

  /** The ending of a student who is one plain file, and "" for any other. */
  private static String shape(Student student) {
    String name = student.name().toLowerCase(Locale.ROOT);
    return student.isOneFile() && !name.endsWith(".zip")
        ? name.substring(name.lastIndexOf('.') + 1)
        : "";
  }

  private static List<Student> group(List<Entry> entries) {
    Map<String, List<Entry>> byTop =
        entries.stream()
            .filter(entry -> !Entry.isHidden(entry.top()))
            .collect(groupingBy(Entry::top, TreeMap::new, toList()));
    var names = new LinkedHashMap<String, EntryName>();
    byTop.forEach((top, all) -> names.put(top, EntryName.of(top, all.get(0).isTopAFolder())));
    // Canvas numbers each upload, so hw_1_2_ada.lsp and hw_1_2_bob.lsp are not names of its making.
    Map<List<String>, Long> uploads =
        names.values().stream().collect(groupingBy(Download::upload, counting()));
    var students = new LinkedHashMap<List<String>, Student>();
    names.forEach(
        (top, read) -> {
          boolean isPlain = !read.upload().isEmpty() && uploads.getOrDefault(upload(read), 0L) > 1;
          EntryName name = isPlain ? EntryName.plain(top) : read;
          students
              .computeIfAbsent(
                  name.id().isEmpty() ? List.of(top) : List.of(name.student(), name.id()),
                  key -> new Student(name.student(), name.id(), new ArrayList<>()))
              .entries()
              .addAll(byTop.getOrDefault(top, List.of()));
        });
    return List.copyOf(students.values());
  }

  private static List<String> upload(EntryName name) {
    return List.of(name.student(), name.id(), name.upload());
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
