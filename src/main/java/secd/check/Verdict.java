package secd.check;

import java.util.Map;

/**
 * The judgement of one case.
 *
 * @param given what the candidate was given, and what else a report should show, each under a label
 * @param reply the value that its work came to
 * @param difference how a compiler's code departs from secd's; empty if it does not
 */
record Verdict(
    Problem problem, Map<String, String> given, Reply reply, String difference, boolean passed) {
  String name() {
    return problem.test().name();
  }

  String topic() {
    return problem.test().topic(problem.notation());
  }
}
