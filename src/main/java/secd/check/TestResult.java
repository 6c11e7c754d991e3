package secd.check;

import java.time.Duration;

/**
 * One test, as a grader sees it.
 *
 * @param suite the file or the topic that it belongs to
 * @param message one line on the outcome
 */
public record TestResult(
    String suite, String name, Outcome outcome, String message, String details, Duration time) {
  /** How a test has ended. */
  public enum Outcome {
    PASSED,
    WRONG_ANSWER,
    /** It has crashed, faulted or met a limit. */
    NO_ANSWER,
    /** It, or what it needs, cannot be read or compiled. */
    NOT_COMPILED,
    NOT_RUN
  }

  public boolean passed() {
    return outcome == Outcome.PASSED;
  }

  public TestResult inSuite(String other) {
    return new TestResult(other, name, outcome, message, details, time);
  }
}
