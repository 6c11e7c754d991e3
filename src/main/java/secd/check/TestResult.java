package secd.check;

/**
 * One test, as a grader sees it.
 *
 * @param suite the file or the topic that it belongs to
 * @param message one line on the outcome
 */
public record TestResult(
    String suite, String name, Outcome outcome, String message, String details) {
  /** How a test has ended. */
  public enum Outcome {
    PASSED,
    FAILED,
    NOT_RUN
  }

  public boolean passed() {
    return outcome == Outcome.PASSED;
  }
}
