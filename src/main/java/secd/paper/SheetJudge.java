package secd.paper;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.marking.TestResult;
import secd.vm.Register;

/** Marks a filled-in sheet. An answer that is missing or unreadable costs only its own points. */
public final class SheetJudge implements PaperJudge {
  /** A Markdown heading, or a line with nothing else. A sentence about a problem is neither. */
  private static final Pattern HEADING =
      Pattern.compile(
          "(?im)^(?=#|[*\\[ ]{0,9}problem +[0-9]+[*\\]:. ]*$)[#*\\[ ]{0,9}problem"
              + " +([0-9]{1,18})\\b.*$");

  private final Map<Long, PaperJudge> judges = new LinkedHashMap<>();

  /** {@code required} are the registers that a row of a trace must give. */
  public SheetJudge(List<NumberedProblem> problems, List<Register> required) {
    problems.forEach(problem -> judges.put(problem.number(), problem.judge(required)));
  }

  @Override
  public List<Question> questions() {
    return judges.keySet().stream().flatMap(number -> questionsOf(number).stream()).toList();
  }

  private List<Question> questionsOf(long number) {
    String title = "problem " + number;
    return requireNonNull(judges.get(number)).questions().stream()
        .map(question -> new Question(title + ", " + question.name(), title, question.points()))
        .toList();
  }

  @Override
  public Set<String> extensions() {
    return Set.of("md", "markdown", "txt");
  }

  @Override
  public Judgement judge(Source sheet) {
    Map<Long, Source> answers = sections(sheet);
    answers.forEach(
        (number, answer) -> requireNonNull(judges.get(number)).requireOneAnswer(answer));
    var results = new ArrayList<TestResult>();
    var feedback = new StringBuilder();
    var faults = new ArrayList<Fault>();
    for (var entry : judges.entrySet()) {
      Judgement found = judge(entry.getValue(), answers.get(entry.getKey()), faults);
      List<Question> questions = questionsOf(entry.getKey());
      for (int i = 0; i < questions.size(); i++) {
        results.add(PaperJudge.result(questions.get(i), found.results().get(i).details()));
      }
      feedback.append("Problem ").append(entry.getKey()).append('\n');
      feedback.append(found.feedback().indent(2));
    }
    if (faults.size() == answers.size()) {
      throw faults.get(0); // No answer at all could be read.
    }
    long earned = results.stream().filter(TestResult::passed).count();
    return new Judgement(
        results,
        feedback + "" + earned + " of " + Diagnostic.count(results.size(), "point") + ".\n");
  }

  private static Judgement judge(PaperJudge judge, @Nullable Source answer, List<Fault> faults) {
    String reason = "the sheet has no heading for this problem";
    try {
      if (answer != null) {
        return judge.judge(answer);
      }
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      faults.add(fault);
      reason = fault.getMessage();
    }
    var results = new ArrayList<TestResult>();
    for (Question question : judge.questions()) {
      results.add(PaperJudge.result(question, reason));
    }
    return new Judgement(results, reason + "\n");
  }

  /** The text under each problem's heading. The answer to a single problem needs no heading. */
  private Map<Long, Source> sections(Source sheet) {
    String text = sheet.text();
    List<MatchResult> headings = HEADING.matcher(text).results().toList();
    long first = judges.keySet().iterator().next();
    if (headings.isEmpty() && judges.size() == 1) {
      return Map.of(first, sheet);
    }
    var sections = new HashMap<Long, Source>();
    for (int i = 0; i < headings.size(); i++) {
      int start = headings.get(i).end();
      int end = i + 1 < headings.size() ? headings.get(i + 1).start() : text.length();
      long number = Long.parseLong(headings.get(i).group(1));
      if (judges.containsKey(number)) {
        // Empty lines stand for the other problems, so that the places in a message stay right.
        Source earlier = sections.get(number);
        String above = earlier == null ? "" : earlier.text();
        int missing =
            new Position(sheet, start, start).line()
                - 1
                - (int) above.chars().filter(c -> c == '\n').count();
        sections.put(
            number,
            new Source(sheet.name(), above + "\n".repeat(missing) + text.substring(start, end)));
      }
    }
    if (sections.isEmpty()) {
      throw new Fault(
          Fault.Kind.FILE,
          sheet.name() + " has no heading for any of the problems",
          "each answer stands under a line such as ## Problem " + first);
    }
    return sections;
  }
}
