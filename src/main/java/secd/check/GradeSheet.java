package secd.check;

import java.util.List;
import java.util.StringJoiner;
import secd.diagnostic.Diagnostic;

/** The marks of a class, as CSV. */
public final class GradeSheet {
  /** A spreadsheet takes text that starts with one of these for a formula. */
  private static final String FORMULA_STARTS = "=+-@";

  private GradeSheet() {}

  /** The submission, the tests passed, their total, and then 1 or 0 for each. */
  public static String row(String submission, List<TestResult> results) {
    var row = new StringJoiner(",", "", "\n").add(text(submission));
    row.add(Long.toString(results.stream().filter(TestResult::passed).count()))
        .add(Integer.toString(results.size()));
    results.forEach(result -> row.add(result.passed() ? "1" : "0"));
    return row.toString();
  }

  /** Some spreadsheets split at a semicolon, so a name with any odd character is quoted. */
  private static String text(String name) {
    String shown = Diagnostic.printable(name, '?');
    String safe =
        shown.isBlank() || FORMULA_STARTS.indexOf(shown.stripLeading().charAt(0)) < 0
            ? shown
            : "'" + shown;
    return safe.matches("[\\w.'-]*") ? safe : '"' + safe.replace("\"", "\"\"") + '"';
  }
}
