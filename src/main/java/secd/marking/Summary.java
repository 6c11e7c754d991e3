package secd.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import secd.diagnostic.Diagnostic;

/** What a lecturer is told of the whole class. */
public final class Summary {
  private static final int MOST_QUESTIONS = 10;

  private Summary() {}

  public static String of(List<Judge.Question> questions, List<Mark> marks) {
    List<Mark> judged = marks.stream().filter(Mark::isJudged).toList();
    var lines = new ArrayList<String>();
    lines.add(
        "Marked "
            + Diagnostic.grouped(judged.size())
            + " of "
            + Diagnostic.count(marks.size(), "submission")
            + (judged.isEmpty() ? "." : "; " + mean(judged)));
    lines.addAll(mostFailed(questions, judged));
    if (judged.size() < marks.size()) {
      lines.add("Set apart, with no mark:");
      marks.stream()
          .filter(mark -> !mark.isJudged())
          .forEach(mark -> lines.add("  " + mark.student().nameAndId() + ": " + mark.reason()));
    }
    return lines.stream()
        .map(line -> Diagnostic.printable(line, '?') + "\n")
        .collect(Collectors.joining());
  }

  private static String mean(List<Mark> judged) {
    double mean = judged.stream().mapToLong(Mark::points).average().orElseThrow();
    return String.format(Locale.ROOT, "the mean is %.1f of ", mean)
        + Diagnostic.count(judged.get(0).outOf(), "point")
        + ".";
  }

  /** A test that most of a class fails may be a hard one, or a wrong one. */
  private static List<String> mostFailed(List<Judge.Question> questions, List<Mark> judged) {
    long[] failures = new long[questions.size()];
    for (Mark mark : judged) {
      for (int i = 0; i < failures.length; i++) {
        failures[i] += mark.results().get(i).passed() ? 0 : 1;
      }
    }
    List<Integer> failed =
        IntStream.range(0, failures.length)
            .filter(i -> failures[i] > 0)
            .boxed()
            .sorted(Comparator.comparingLong(i -> -failures[i]))
            .toList();
    if (failed.isEmpty()) {
      return List.of();
    }
    long byMost = failed.stream().filter(i -> 2 * failures[i] > judged.size()).count();
    var lines = new ArrayList<String>();
    lines.add(byMost > 0 ? "Failed by most of the class:" : "Failed most often:");
    for (int i : failed.subList(0, (int) Math.max(1, Math.min(byMost, MOST_QUESTIONS)))) {
      lines.add("  " + failures[i] + " of " + judged.size() + "  " + questions.get(i).name());
    }
    if (byMost > MOST_QUESTIONS) {
      lines.add("  and " + (byMost - MOST_QUESTIONS) + " more");
    }
    return lines;
  }
}
