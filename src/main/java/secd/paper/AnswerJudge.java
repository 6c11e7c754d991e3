package secd.paper;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.practice.CollectExercise;
import secd.practice.CompileExercise;
import secd.practice.Exercise;
import secd.practice.Judgement.Grade;
import secd.practice.Judgement.Mistake;
import secd.trace.Markdown;

/** Marks code that was compiled by hand, or a list of survivors. A right answer earns a point. */
public record AnswerJudge(Exercise exercise) implements PaperJudge {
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
    String mistake = mistakeIn(withoutSheet(answer));
    String right =
        exercise instanceof CompileExercise ? " is the compiler's code" : " lists the survivors";
    return new Judgement(
        List.of(PaperJudge.result(questions().get(0), mistake)),
        (mistake.isEmpty() ? answer.name() + right : mistake) + "\n");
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
   * If the answer is written on a Markdown sheet, this blanks out the rest of that. So the places
   * in a message stay right.
   */
  private static Source withoutSheet(Source answer) {
    String text = answer.text();
    int label = ("\n" + text).indexOf("\n" + Markdown.ANSWER);
    if (label < 0) {
      return answer;
    }
    int start = label + Markdown.ANSWER.length();
    String before = text.substring(0, start).replaceAll("[^\n]", " ");
    String rest = text.substring(start).replaceAll("(?m)^```\\w*$", "").replace('`', ' ');
    return new Source(answer.name(), before + rest);
  }
}
