package secd.marking;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Gives verdicts on one kind of work. Several threads may use it at once. */
public interface Judge {
  /**
   * Something that each student passes or fails: a test, a conformance case, a step of a table.
   *
   * @param column the title in {@code marks.csv}; questions with the same title share a column
   */
  record Question(String name, String column, int points) {}

  /**
   * The verdicts on one piece of work.
   *
   * @param results one for each question, in the same order
   * @param feedback what the student is told, as the command prints it for a single file
   */
  record Judgement(List<TestResult> results, String feedback) {}

  List<Question> questions();

  /** The usual endings of such work, in lower case and without the dot. */
  Set<String> extensions();

  /** Whether a file is such work by its content, whatever it is called. */
  default boolean recognises(Path file) {
    return false;
  }

  /** False if the work is a student's whole folder, so that no one file has to be chosen. */
  default boolean needsFile() {
    return true;
  }

  /**
   * Judges one student's work.
   *
   * @throws secd.diagnostic.Fault if it cannot be judged; the student gets that reason and no mark
   */
  Judgement judge(Work work);
}
