package secd.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import secd.diagnostic.Fault;
import secd.host.InputFile;
import secd.host.OutputFile;

/** The file of {@code --report}: Gradescope's format if its name ends in .json, else JUnit XML. */
public record ReportFile(Path path) {
  private static final Pattern START_OF_REPORT =
      Pattern.compile("\\s*((<\\?xml[^>]*>\\s*)?<testsuite|\\{\\s*\"score\"|\\z)");

  /** Refuses an existing file, unless it is empty or an earlier report. */
  public void requireReplaceable() {
    if (Files.isRegularFile(path) && !path.startsWith("/dev") && !isEarlierReport()) {
      throw new Fault(
          Fault.Kind.FILE,
          "cannot write " + path + ": it is no report, and would be lost",
          "choose another name, or delete the file first");
    }
  }

  private boolean isEarlierReport() {
    String start = InputFile.parse(path, (name, in) -> new String(in.readNBytes(100), UTF_8));
    return START_OF_REPORT.matcher(start).lookingAt();
  }

  /** Whether it is one of {@code places}, or lies within one. */
  public boolean isWithin(List<Path> places) {
    return places.stream().map(Download::located).anyMatch(Download.located(path)::startsWith);
  }

  /** With {@code isOfClass}, the suites of the results are students. */
  public void write(String title, List<TestResult> results, boolean isOfClass, List<Path> inputs)
      throws IOException {
    if (path.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      OutputFile.write(path, inputs, out -> GradescopeReport.write(results, isOfClass, out));
    } else {
      OutputFile.write(path, inputs, out -> JunitReport.write(title, results, out));
    }
  }
}
