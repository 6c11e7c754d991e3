package secd.marking;

import java.util.List;

/**
 * What has become of one student's work.
 *
 * @param file the path of the work in the download; empty if none was found
 * @param results one for each question; none is passed if the work could not be judged
 * @param reason why the work could not be judged; empty if it was
 */
public record Mark(
    Student student, String file, List<TestResult> results, String reason, String feedback) {
  public boolean isJudged() {
    return reason.isEmpty();
  }

  long points() {
    return results.stream().mapToLong(TestResult::earned).sum();
  }

  long outOf() {
    return results.stream().mapToLong(TestResult::points).sum();
  }

  /** The name of the entry at the top of the download that holds the work. */
  static String entryOf(Student student, String file) {
    return file.isEmpty() ? student.entries().get(0).top() : file.split("/", 2)[0];
  }
}
