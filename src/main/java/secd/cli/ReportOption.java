package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.check.JunitReport;
import secd.check.TestResult;
import secd.host.OutputFile;

/** Where a command that judges writes its results for a grader. */
final class ReportOption {
  @Option(
      names = "--report",
      paramLabel = "FILE.xml",
      description = "Also write the results as JUnit XML.")
  @Nullable Path file;

  /**
   * Writes the report if one is wanted, and ends the command with status 1 unless all have passed.
   */
  void conclude(String name, List<TestResult> results, List<Path> inputs) throws IOException {
    if (file != null) {
      OutputFile.write(file, inputs, out -> JunitReport.write(name, results, out));
    }
    if (!results.stream().allMatch(TestResult::passed)) {
      throw new ChecksFailed();
    }
  }
}
