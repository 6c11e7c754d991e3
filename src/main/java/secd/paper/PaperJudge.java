package secd.paper;

import java.time.Duration;
import java.util.List;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.marking.Judge;
import secd.marking.TestResult;
import secd.marking.Work;

/** A judge of work that is one text. */
public interface PaperJudge extends Judge {
  /** Work that cannot be read at all is a fault. */
  Judgement judge(Source answer);

  @Override
  default Judgement judge(Work work) {
    return judge(work.read());
  }

  /** Throws a fault if the text holds several answers, since nobody can tell which is meant. */
  default void requireOneAnswer(Source answer) {}

  /** The results of work that cannot be judged, for this reason. */
  default List<TestResult> unjudged(Fault reason) {
    String message = "the work cannot be judged: " + reason.first().message();
    return questions().stream()
        .map(
            it ->
                new TestResult(
                    it.column(),
                    it.name(),
                    TestResult.Outcome.NOT_COMPILED,
                    message,
                    reason.getMessage(),
                    Duration.ZERO))
        .toList();
  }

  /** The result for a question, which is passed if {@code mistake} is empty. */
  static TestResult result(Question question, String mistake) {
    return new TestResult(
        question.column(),
        question.name(),
        mistake.isEmpty() ? TestResult.Outcome.PASSED : TestResult.Outcome.WRONG_ANSWER,
        mistake.lines().findFirst().orElse("right"),
        mistake,
        Duration.ZERO);
  }
}
