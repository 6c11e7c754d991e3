package secd.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.console.Progress;
import secd.console.Streams;
import secd.marking.Download;
import secd.marking.Judge;
import secd.marking.Mark;
import secd.marking.MarkSheet;
import secd.marking.Marker;
import secd.marking.MarksFolder;
import secd.marking.ReportFile;
import secd.marking.Student;
import secd.marking.Summary;
import secd.marking.TestResult;
import secd.marking.WorkFinder;

/** The options of every command that judges work: for a report, and for marking a whole class. */
final class MarkingOptions {
  private static final int MOST_JOBS = 256;

  /** What a test may take of the Java heap under the default limits. */
  private static final long BYTES_A_JOB = 400L << 20;

  @Option(
      names = "--each",
      paramLabel = "FOLDER|ZIP",
      description =
          "Mark a class, from a download with a file, a folder or a zip for each student. Prints a"
              + " row of CSV for each.")
  @Nullable Path each;

  @Option(
      names = "--marks",
      paramLabel = "DIR",
      description = "With --each, write marks.csv and a page of feedback for each student.")
  @Nullable Path marks;

  @Option(
      names = "--file",
      paramLabel = "GLOB",
      description = "With --each, which file of a student's folder is the work, as in 'sort*.lsp'.")
  @Nullable String glob;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Judge N students at a time, or N cases of one check. By default 1; for test, one for"
              + " each core.")
  @Nullable Integer jobs;

  @Option(
      names = "--report",
      paramLabel = "FILE.xml|FILE.json",
      description = "Also write the results, as JUnit XML or as Gradescope's results.json.")
  @Nullable Path report;

  /**
   * Refuses options that do not go together, and lets the command finish its files even if the
   * reader of its output goes away. A command calls this before it prints anything.
   */
  void begin(Streams streams) {
    UsageException.unless(each != null || marks == null, "--marks needs --each FOLDER|ZIP");
    UsageException.unless(each != null || glob == null, "--file needs --each FOLDER|ZIP");
    UsageException.unless(
        jobs() >= 1 && jobs() <= MOST_JOBS, "--jobs must be from 1 to " + MOST_JOBS);
    if (report != null) {
      new ReportFile(report).requireReplaceable();
    }
    streams.outlastOutput();
  }

  /** For a judge that uses no clock, whose marks a busy computer cannot change. */
  void useEveryCoreByDefault() {
    Runtime java = Runtime.getRuntime();
    long room = Math.min(java.availableProcessors(), java.maxMemory() / BYTES_A_JOB);
    jobs = requireNonNullElse(jobs, (int) Math.max(1, room));
  }

  int jobs() {
    return requireNonNullElse(jobs, 1);
  }

  /**
   * Marks the class of {@code --each}, and then concludes.
   *
   * @param inputs the files that the command reads, which are neither marked nor overwritten
   */
  void markClass(String title, Judge judge, List<Path> inputs, Streams streams) throws IOException {
    List<Path> read = Stream.concat(inputs.stream(), Stream.of(requireNonNull(each))).toList();
    var others = new ArrayList<>(inputs);
    if (report != null) {

      UsageException.unless(
          marks == null || !new ReportFile(report).isWithin(MarksFolder.outputs(marks)),
          "--report names a file that --marks writes");
      others.add(report);
    }
    if (marks != null) {
      others.add(marks);
      others.addAll(MarksFolder.outputs(marks));
    }
    var marker = new Marker(judge, finder(judge, inputs), jobs());
    try (Download download = Download.open(each, others)) {
      List<Student> students = download.students();
      MarksFolder folder = marks == null ? null : new MarksFolder(marks, students);
      List<Mark> all = markShowingRows(marker, students, streams);
      if (folder != null) {
        folder.write(judge.questions(), all);
      }
      streams.err.print(Summary.of(judge.questions(), all));
      streams.err.flush();
      conclude(title, all.stream().flatMap(mark -> mark.results().stream()).toList(), read);
    }
  }

  private WorkFinder finder(Judge judge, List<Path> inputs) {
    try {
      return new WorkFinder(judge, glob, inputs);
    } catch (PatternSyntaxException e) {
      throw new UsageException("--file " + glob + " is no pattern of names: " + e.getDescription());
    }
  }

  private static List<Mark> markShowingRows(
      Marker marker, List<Student> students, Streams streams) {
    var done = new AtomicInteger();
    try (var progress = new Progress(streams)) {
      return marker.markAll(
          students,
          mark -> {
            printRow(mark, progress, streams);
            progress.show("marked " + done.incrementAndGet() + " of " + students.size());
          });
    }
  }

  private static void printRow(Mark mark, Progress progress, Streams streams) {
    if (streams.isTerminal()) {
      progress.close(); // The row takes the place of the progress line.
    }
    try {
      streams.out.append(MarkSheet.row(mark)).flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes the report if one is wanted, and ends the command with status 1 unless all passed. */
  void conclude(String title, List<TestResult> results, List<Path> inputs) throws IOException {
    if (report != null) {
      new ReportFile(report).write(title, results, each != null, inputs);
    }
    if (!results.stream().allMatch(TestResult::passed)) {
      throw new ChecksFailed();
    }
  }
}
