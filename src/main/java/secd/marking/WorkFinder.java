package secd.marking;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;

/** Chooses the work among a student's files. It never guesses between two that could be it. */
public final class WorkFinder {
  /** A zip may hold a zip, but one that holds itself must come to an end. */
  private static final int DEEPEST_ZIP = 3;

  private static final int MOST_NAMED = 5;

  /** Files that come with work of any kind, and are not it. */
  private static final Pattern NEVER_WORK =
      Pattern.compile(
          "(readme|licen[cs]e|copying|makefile)(\\.(md|txt|rst))?|.*~|#.*#|~\\$.*"
              + "|.*\\.(zip|rar|7z|tar|t?gz|pdf|docx?|odt|rtf|pages|xlsx?|ods|pptx?|html?"
              + "|png|jpe?g|gif|heic|svg|bak|class|pyc|o)",
          Pattern.DOTALL);

  private static final Set<TestResult.Outcome> ANSWERLESS =
      Set.of(TestResult.Outcome.NO_ANSWER, TestResult.Outcome.NOT_RUN);

  private final Judge judge;
  private final @Nullable String glob;
  private final @Nullable PathMatcher matcher;
  private final List<Path> inputs;

  /**
   * Makes a finder of work for {@code judge}.
   *
   * @param glob matches the end of the work's path, in any case; null to go by the judge's endings
   * @param inputs the lecturer's files, of which a student's folder may hold copies
   * @throws java.util.regex.PatternSyntaxException if the glob is malformed
   */
  public WorkFinder(Judge judge, @Nullable String glob, List<Path> inputs) {
    this.judge = judge;
    this.glob = glob;
    this.matcher =
        glob == null
            ? null
            : FileSystems.getDefault()
                .getPathMatcher(
                    "glob:" + glob.toLowerCase(Locale.ROOT).replaceFirst("^(\\./|\\*\\*/)", ""));
    this.inputs = List.copyOf(inputs);
  }

  /** Fills {@code folder} with the student's files. A zip among them may hold the work too. */
  Work find(Student student, StudentFolder folder, boolean isAlone) {
    folder.fill(student);
    Map<Path, String> files = folder.files();
    boolean isOneFile = student.isOneFile() && zips(folder).isEmpty();
    for (int depth = 0; depth < DEEPEST_ZIP && !isProject(folder); depth++) {
      zips(folder).forEach(folder::unpack);
    }
    List<Path> found = isOneFile ? possibleWork(folder) : candidates(folder);
    if (found.size() == 1 && (judge.needsFile() || glob != null)) {
      Path file = found.get(0);
      String name = requireNonNull(files.get(file));
      if (file.toFile().length() == 0) {
        throw new Fault(Fault.Kind.FILE, name + " is empty");
      }
      return new Work(folder.root(), file, name, isAlone);
    } else if (!found.isEmpty() && !judge.needsFile() && glob == null) {
      return new Work(folder.root(), null, student.entries().get(0).top(), isAlone);
    }
    throw new Fault(Fault.Kind.FILE, whyNot(found, folder));
  }

  /** Sets apart work that was chosen by its name alone, if the results say that it is not it. */
  void requireSignOfWork(Work work, List<TestResult> results) {
    Path file = work.file();
    if (glob != null || file == null) {
      return;
    }
    if (!isUsual(file)
        && (nameOf(file).endsWith(".txt") || nameOf(file).endsWith(".md"))
        && results.stream().allMatch(result -> ANSWERLESS.contains(result.outcome()))) {
      throw new Fault(
          Fault.Kind.FILE, work.name() + " gives no answer at all, so it may not be the work");
    }
  }

  /** Whether the folder is judged as it is, with any zips that its program may use. */
  private boolean isProject(StudentFolder folder) {
    return !judge.needsFile()
        && glob == null
        && possibleWork(folder).stream().anyMatch(this::isUsual);
  }

  private static List<Path> zips(StudentFolder folder) {
    return folder.files().keySet().stream().filter(file -> nameOf(file).endsWith(".zip")).toList();
  }

  private List<Path> candidates(StudentFolder folder) {
    if (matcher != null) {
      return folder.files().keySet().stream()
          .filter(file -> !nameOf(file).endsWith(".zip"))
          .filter(file -> matches(matcher, folder.root().relativize(file)))
          .toList();
    }
    List<Path> possible = possibleWork(folder);
    List<Path> own = preferring(possible, file -> !hasNameOfInput(file));
    Set<Path> likely = Set.copyOf(preferring(own, this::isUsual));
    return possible.stream()
        .filter(file -> likely.contains(file) || judge.recognises(file))
        .toList();
  }

  private List<Path> possibleWork(StudentFolder folder) {
    return folder.files().keySet().stream()
        .filter(file -> !NEVER_WORK.matcher(nameOf(file)).matches() && !isCopyOfInput(file))
        .toList();
  }

  private static List<Path> preferring(List<Path> files, Predicate<Path> isBetter) {
    List<Path> better = files.size() > 1 ? files.stream().filter(isBetter).toList() : files;
    return better.isEmpty() ? files : better;
  }

  private static boolean matches(PathMatcher matcher, Path relative) {
    Path path = Path.of(relative.toString().toLowerCase(Locale.ROOT));
    for (int first = 0; first < path.getNameCount(); first++) {
      if (matcher.matches(path.subpath(first, path.getNameCount()))) {
        return true;
      }
    }
    return false;
  }

  private boolean isUsual(Path file) {
    String name = nameOf(file);
    return judge.extensions().contains(name.substring(name.lastIndexOf('.') + 1));
  }

  /** Starter code often holds the tests or the course's library. */
  private boolean hasNameOfInput(Path file) {
    return inputs.stream().anyMatch(input -> nameOf(input).equals(nameOf(file)));
  }

  private boolean isCopyOfInput(Path file) {
    try {
      for (Path input : inputs) {
        if (Files.isRegularFile(input) && Files.mismatch(input, file) < 0) {
          return true;
        }
      }
      return false;
    } catch (IOException e) {
      return false;
    }
  }

  private String whyNot(List<Path> found, StudentFolder folder) {
    if (folder.files().isEmpty()) {
      return "no file was handed in";
    } else if (found.isEmpty()) {
      List<Path> all = List.copyOf(folder.files().keySet());
      return (glob == null ? "no file could be the work" : "no file matches " + glob)
          + ": there is only "
          + names(all, folder)
          + (all.stream().allMatch(this::isCopyOfInput) ? ", unchanged from the question" : "");
    }
    return glob == null
        ? "several files could be the work: " + names(found, folder) + "; choose with --file"
        : "several files match " + glob + ": " + names(found, folder);
  }

  private static String names(List<Path> files, StudentFolder folder) {
    List<String> named =
        files.stream()
            .limit(MOST_NAMED)
            .map(file -> Diagnostic.cut(folder.root().relativize(file).toString()))
            .toList();
    int others = files.size() - named.size();
    return String.join(", ", named) + (others == 0 ? "" : " and " + others + " more");
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
