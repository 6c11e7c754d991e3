package secd.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.host.HostFaults;
import secd.host.InputFile;
import secd.host.OutputFile;

/**
 * The folder that gets {@code marks.csv} and a page of feedback for each student. Lecturers edit
 * those files and then mark again, so a hidden file lists a checksum for each, and only a file that
 * is still as it was written is replaced.
 */
public final class MarksFolder {
  private static final String SHEET = "marks.csv";
  private static final String FEEDBACK = "feedback";
  private static final String CHECKSUMS = ".checksums";

  /** In characters, of which a file's name can hold 63 in any script. */
  private static final int LONGEST_NAME = 56;

  /** What some system forbids in a file's name, and what would hide it or make it an option. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}/\\\\:*?\"<>|]|^[-.]|(?i:^(?=(con|prn|aux|nul|com\\d|lpt\\d)$))");

  private final Path folder;
  private final List<String> pages;

  /** Makes the folder, or refuses it at once if the marks could not be written there. */
  public MarksFolder(Path folder, List<Student> students) {
    this.folder = folder;
    this.pages = pageNames(students);
    try {
      Files.createDirectories(folder.resolve(FEEDBACK));
      requireNoEdits();
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot write to the folder " + folder, e);
    }
  }

  /** What is written in the folder. */
  public static List<Path> outputs(Path folder) {
    return List.of(folder.resolve(SHEET), folder.resolve(FEEDBACK), folder.resolve(CHECKSUMS));
  }

  /** Writes the marks, which are those of the students in order, in place of any earlier ones. */
  public void write(List<Judge.Question> questions, List<Mark> marks) {
    var texts = new LinkedHashMap<String, String>();
    texts.put(SHEET, MarkSheet.sheet(questions, marks));
    for (int i = 0; i < marks.size(); i++) {
      texts.put(pages.get(i), page(marks.get(i)));
    }
    try {
      Set<String> earlier = requireNoEdits();
      var now = new ArrayList<String>();
      texts.forEach((name, text) -> now.add(checksum(name, text.getBytes(UTF_8))));
      // Until all is written a file may be of either run, and Ctrl-C must not make it look edited.
      writeChecksums(earlier, now);
      texts.forEach((name, text) -> OutputFile.write(folder.resolve(name), out -> out.write(text)));
      for (Path page : InputFile.list(folder.resolve(FEEDBACK))) {
        String name = FEEDBACK + "/" + page.getFileName();
        if (!texts.containsKey(name) && isUnedited(name, earlier)) {
          Files.delete(page); // Its student is no longer in the download.
        }
      }
      writeChecksums(Set.of(), now);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot write to the folder " + folder, e);
    }
  }

  private void writeChecksums(Set<String> earlier, List<String> now) {
    OutputFile.write(
        folder.resolve(CHECKSUMS),
        out -> {
          for (String line : earlier) {
            out.write(line + "\n");
          }
          out.write(String.join("\n", now) + "\n");
        });
  }

  /** Gives the checksums of the last run. */
  private Set<String> requireNoEdits() throws IOException {
    Path list = folder.resolve(CHECKSUMS);
    Set<String> checksums = Files.exists(list) ? new HashSet<>(Files.readAllLines(list)) : Set.of();
    var names = new ArrayList<>(List.of(SHEET));
    names.addAll(pages);
    for (String name : names) {
      if (Files.exists(folder.resolve(name)) && !isUnedited(name, checksums)) {
        throw new Fault(
            Fault.Kind.FILE,
            folder.resolve(name) + " is not as secd wrote it, so no marks are written",
            "move that file away, or give --marks another folder");
      }
    }
    return checksums;
  }

  private boolean isUnedited(String name, Set<String> checksums) throws IOException {
    Path file = folder.resolve(name);
    return Files.isRegularFile(file)
        && checksums.contains(checksum(name, Files.readAllBytes(file)));
  }

  private static String checksum(String name, byte[] content) {
    return UUID.nameUUIDFromBytes(content) + " " + name;
  }

  private static String page(Mark mark) {
    String heading =
        "Student: "
            + Diagnostic.printable(mark.student().nameAndId(), '?')
            + (mark.file().isEmpty() ? "" : "\nFile: " + Diagnostic.printable(mark.file(), '?'))
            + (mark.isJudged()
                ? "\nPoints: " + mark.points() + " of " + mark.outOf()
                : "\nThis work could not be judged, and has no mark yet.");
    return (heading + "\n\n" + mark.feedback())
        .lines()
        .map(line -> Diagnostic.printable(line.replace('\t', ' '), '?') + "\n")
        .collect(joining());
  }

  /** Students of one name are told apart by their ids, or else by numbers. Case does not count. */
  private static List<String> pageNames(List<Student> students) {
    Map<String, Long> counts =
        students.stream().collect(groupingBy(student -> folded(student.name()), counting()));
    var taken = new HashSet<String>();
    var pages = new ArrayList<String>();
    for (Student student : students) {
      boolean isShared = counts.getOrDefault(folded(student.name()), 0L) > 1;
      String base = fileName(isShared ? student.nameAndId() : student.name());
      String name = base;
      for (int number = 2; !taken.add(folded(name)); number++) {
        name = base + " " + number;
      }
      pages.add(FEEDBACK + "/" + name + ".txt");
    }
    return pages;
  }

  private static String fileName(String name) {
    int length = name.getBytes(UTF_8).length > 4 * LONGEST_NAME ? LONGEST_NAME : Integer.MAX_VALUE;
    String safe =
        UNSAFE
            .matcher(name)
            .replaceAll("_")
            .codePoints()
            .limit(length)
            .mapToObj(Character::toString)
            .collect(joining());
    try {
      return safe.isBlank() ? "_" : Path.of(safe).toString();
    } catch (InvalidPathException notInThisLocale) {
      return safe.replaceAll("\\P{ASCII}", "_");
    }
  }

  private static String folded(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
