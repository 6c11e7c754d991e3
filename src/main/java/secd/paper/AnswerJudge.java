package secd.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.practice.CollectExercise;
import secd.practice.CompileExercise;
import secd.practice.Exercise;
import secd.practice.Judgement.Grade;
import secd.practice.Judgement.Mistake;

/** Marks code that was compiled by hand, or a list of survivors. A right answer earns a point. */
public record AnswerJudge(Exercise exercise) implements PaperJudge {
  /** The label before an answer on a sheet, perhaps in bold. */
  private static final Pattern LABEL = Pattern.compile("(?im)^[*_]{0,2}answer[*_]{0,2}:[*_]{0,2}");

  private static final Pattern FULL_STOP = Pattern.compile("(?<!\\.)[.!]\\s*$");

  @Override
  public List<Question> questions() {
    String name =
        exercise instanceof CompileExercise ? CompileExercise.FIELD : CollectExercise.FIELD;
    return List.of(new Question(name, name, 1));
  }

  @Override
  public Set<String> extensions() {
    return Set.of("secd", "lob", "txt", "md");
  }

  @Override
  public Judgement judge(Source answer) {
    requireOneAnswer(answer);
    String mistake = mistakeIn(withoutSheet(answer));
    String right =
        exercise instanceof CompileExercise ? " is the compiler's code" : " lists the survivors";
    return new Judgement(
        List.of(PaperJudge.result(questions().get(0), mistake)),
        (mistake.isEmpty() ? answer.name() + right : mistake) + "\n");
  }

  @Override
  public void requireOneAnswer(Source answer) {
    List<Integer> starts = startsOfAnswers(answer.text());
    if (starts.size() > 1) {
      throw new Fault(
          Fault.Kind.FILE,
          new Position(answer, starts.get(1), starts.get(1)),
          "this is a second answer to the same problem",
          "delete the one that is not to count");
    }
  }

  /** The offsets after those labels that have anything under them. */
  private static List<Integer> startsOfAnswers(String text) {
    List<MatchResult> labels = LABEL.matcher(text).results().toList();
    var starts = new ArrayList<Integer>();
    for (int i = 0; i < labels.size(); i++) {
      int end = i + 1 < labels.size() ? labels.get(i + 1).start() : text.length();
      if (!text.substring(labels.get(i).end(), end).isBlank()) {
        starts.add(labels.get(i).end());
      }
    }
    return starts;
  }

  /** Empty if the answer is right. */
  private String mistakeIn(Source answer) {
    if (answer.text().isBlank()) {
      throw new Fault(Fault.Kind.FILE, answer.name() + " has no answer");
    }
    var found =
        exercise instanceof CompileExercise compilation
            ? DeepStack.compile(() -> compilation.check(answer))
            : exercise.check(0, Map.of(CollectExercise.FIELD, answer.text()));
    List<Diagnostic> mistakes = found.mistakes().stream().map(Mistake::what).toList();
    if (found.grade() == Grade.UNREADABLE) {
      throw new Fault(Fault.Kind.SYNTAX, mistakes);
    } else if (mistakes.isEmpty()) {
      return "";
    }
    return answer.name()
        + (exercise instanceof CompileExercise ? " is not the compiler's code" : " is wrong")
        + mistakes.stream().map(AnswerJudge::lines).collect(Collectors.joining());
  }

  private static String lines(Diagnostic mistake) {
    var text = new StringBuilder("\n  ").append(mistake.message());
    mistake.details().forEach(detail -> text.append("\n  ").append(detail));
    return mistake.at() == null ? text.toString() : text + "\n  at " + mistake.at();
  }

  /**
   * Blanks out a Markdown sheet's text before the answer, and any fences, so that the places in a
   * message stay right. The answer ends with its paragraph, once its parentheses are closed.
   */
  private static Source withoutSheet(Source answer) {
    boolean isSheet = LABEL.matcher(answer.text()).find();
    int start =
        startsOfAnswers(answer.text()).stream()
            .findFirst()
            .orElse(isSheet ? answer.text().length() : 0);
    String rest = answer.text().substring(start).replaceAll("(?m)^(```|~~~)\\w*$", "");
    if (!isSheet) {
      return new Source(answer.name(), rest);
    }
    var kept = new StringBuilder(answer.text().substring(0, start).replaceAll("[^\n]", " "));
    int depth = 0;
    boolean hasBegun = false;
    for (String line : rest.replace('`', ' ').split("\n", -1)) {
      if (hasBegun && depth <= 0 && (line.isBlank() || Character.isLetter(line.charAt(0)))) {
        break;
      }
      hasBegun |= !line.isBlank();
      depth += line.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
      kept.append(depth > 0 ? line : FULL_STOP.matcher(line).replaceFirst("")).append('\n');
    }
    return new Source(answer.name(), kept.toString());
  }
}
