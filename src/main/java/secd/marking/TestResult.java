package secd.marking;

import java.time.Duration;

/**
 * The verdict on one test, case or step.
 *
 * @param suite the file or the topic that it belongs to
 * @param message one line on the outcome
 * @param points what it earns if it is passed
 */
public record TestResult(
    String suite,
    String name,
    Outcome outcome,
    String message,
    String details,
    Duration time,
    int points) {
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

  /** A result that is worth one point. */
  public TestResult(
      String suite, String name, Outcome outcome, String message, String details, Duration time) {
    this(suite, name, outcome, message, details, time, 1);
  }

  public boolean passed() {
    return outcome == Outcome.PASSED;
  }

  public int earned() {
    return passed() ? points : 0;
  }

  TestResult inSuite(String other, int worth) {
    return new TestResult(other, name, outcome, message, details, time, worth);
  }
}
