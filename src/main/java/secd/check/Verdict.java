package secd.check;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of one case.
 *
 * @param problem null for a lecturer's own case, which secd need not understand
 * @param given what the candidate was given, and what else a report should show, each under a label
 * @param reply the machine's answer, or the value of the compiler's code
 * @param difference how a compiler's code departs from secd's; empty if it does not
 */
record Verdict(
    ConformanceCase test,
    @Nullable Problem problem,
    String expected,
    Map<String, String> given,
    Reply reply,
    String difference,
    boolean passed) {
  /** What is expected of a case whose heap is too small. */
  static final String OUT_OF_CELLS = "an error, as the program keeps more cells than the heap has";

  Verdict(
      Problem problem, Map<String, String> given, Reply reply, String difference, boolean passed) {
    this(problem.test(), problem, problem.expected(), given, reply, difference, passed);
  }

  /** Whether the answer is a list of just the expected value. */
  boolean isWrappedInAList() {
    return SourceText.list(expected).equals(reply.answer());
  }

  /** Whether a case that had to run out of cells has given a number, as if it had not. */
  boolean hasOverrunItsHeap() {
    return expected.equals(OUT_OF_CELLS) && !passed && reply.answer() != null;
  }

  String name() {
    return test.name();
  }

  String topic() {
    return problem == null ? test.focus() : test.topic(problem.notation());
  }
}
