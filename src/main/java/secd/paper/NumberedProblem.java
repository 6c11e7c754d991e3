package secd.paper;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.check.Topic;
import secd.diagnostic.Source;
import secd.isa.Notation;
import secd.practice.Exercise;
import secd.practice.FreshProblem;
import secd.vm.Register;

/** One of the page's problems, under the exercise, topic and number that its link holds. */
public record NumberedProblem(Exercise.Kind kind, Topic topic, long number, FreshProblem problem) {
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?m)^; problem: (%s) (%s) ([0-9]{1,18})$"
              .formatted(anyOf(Exercise.Kind.values()), anyOf(Topic.values())));

  public static NumberedProblem of(
      Exercise.Kind kind, Topic topic, long number, Notation notation) {
    return new NumberedProblem(kind, topic, number, FreshProblem.of(topic, number, notation));
  }

  /** The problem that an exported file holds. Null for any other file, or one that was edited. */
  public static @Nullable NumberedProblem in(Source file, Notation notation) {
    Matcher line = DECLARATION.matcher(file.text());
    if (!line.find()) {
      return null;
    }
    NumberedProblem declared =
        of(
            Exercise.Kind.valueOf(line.group(1).toUpperCase(Locale.ROOT)),
            Topic.valueOf(line.group(2).toUpperCase(Locale.ROOT)),
            Long.parseLong(line.group(3)),
            notation);
    return tokens(file.text()).equals(tokens(declared.source())) ? declared : null;
  }

  private static String tokens(String program) {
    return program.replaceAll(";.*", "").replaceAll("[()]", " $0 ").replaceAll("\\s+", " ").strip();
  }

  private static String anyOf(Object[] words) {
    return Stream.of(words).map(Object::toString).collect(Collectors.joining("|"));
  }

  public String source() {
    return problem.program().source().text();
  }

  /** The last step of the trace exercise. */
  public long traceEnd() {
    return problem.traceStart() + problem.trace().questions();
  }

  /** {@code required} are the registers that a row of a trace must give. */
  public PaperJudge judge(List<Register> required) {
    return kind == Exercise.Kind.TRACE
        ? new TableJudge(() -> problem.replayTo(0), required, problem.traceStart(), traceEnd())
        : new AnswerJudge(problem.exercise(kind));
  }

  public String fileName() {
    return kind + "-" + topic + "-" + number + ".lsp";
  }

  /** The program, under a line by which {@code secd trace} and {@code secd compile} know it. */
  public String fileText() {
    var text = new StringBuilder();
    problem.program().language().declarations().forEach(line -> text.append("; " + line + "\n"));
    return text + "; problem: " + kind + " " + topic + " " + number + "\n" + source() + "\n";
  }
}
