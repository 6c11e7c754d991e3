package secd.practice;

import java.util.Locale;
import java.util.Map;

/**
 * A task with its judge, as the page and the problem sheets both set it. It asks some questions,
 * numbered from 0. An answer is text in named fields, as a form holds it.
 */
public sealed interface Exercise permits TraceExercise, CompileExercise, CollectExercise {
  /** Whose work the student does: the machine's, the compiler's or the collector's. */
  enum Kind {
    TRACE,
    COMPILE,
    COLLECT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A trace asks one question for each step, and the other exercises ask one in all. */
  default int questions() {
    return 1;
  }

  /** The right answer, with every field that the question has. */
  Map<String, String> answer(int question);

  /** Judges an answer. A field that is missing counts as blank. */
  Judgement check(int question, Map<String, String> answer);
}
