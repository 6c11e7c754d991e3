package secd.marking;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import secd.json.Json;
import secd.json.JsonObject;

/** Test results as the {@code results.json} that a Gradescope autograder must write. */
final class GradescopeReport {
  private GradescopeReport() {}

  /** With {@code namesSuites}, the name of each test starts with that of its suite. */
  static void write(List<TestResult> results, boolean namesSuites, Writer out) throws IOException {
    var report =
        new JsonObject()
            .put("score", results.stream().mapToLong(TestResult::earned).sum())
            .put("tests", results.stream().map(result -> test(result, namesSuites)).toList());
    out.write(Json.write(report) + "\n");
  }

  private static JsonObject test(TestResult result, boolean namesSuite) {
    return new JsonObject()
        .put("name", (namesSuite ? result.suite() + ": " : "") + result.name())
        .put("name_format", "text")
        .put("score", result.earned())
        .put("max_score", result.points())
        .put("status", result.passed() ? "passed" : "failed")
        .put("output", (result.message() + "\n" + result.details()).strip())
        .put("output_format", "text");
  }
}
