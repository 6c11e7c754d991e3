package secd.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Language;
import secd.marking.TestResult;
import secd.replay.Replay;
import secd.trace.JsonlStates;
import secd.trace.TheirStates;
import secd.trace.TraceScore;
import secd.trace.TypedTable;
import secd.vm.Register;

/** Marks a trace, as a table or as JSON lines, with a point for each step. */
public final class TableJudge implements PaperJudge {
  public static final List<Register> ALL_REGISTERS =
      List.of(Register.S, Register.E, Register.C, Register.D);

  private static final int MOST_STEPS = 10_000;
  private static final int MISTAKES_SHOWN = 30;

  private final Supplier<Replay> start;
  private final List<Register> required;
  private final long from;

  private final List<Question> questions;

  /**
   * Makes a judge of the steps {@code from} up to {@code to}, or to the end of the run.
   *
   * @param start gives the run afresh, and may be called by several threads
   * @param required the registers that a row must give to earn its point
   */
  public TableJudge(Supplier<Replay> start, List<Register> required, long from, long to) {
    this.start = start;
    this.required = required;
    this.from = from;

    Replay run = start.get();
    run.goTo(to - from < MOST_STEPS ? to : from + MOST_STEPS);
    long last = run.vm().isHalted() ? run.step() - 1 : run.step();
    Fault fault = run.fault();
    if (fault != null && fault.kind() != Fault.Kind.RUN_TIME) {
      throw fault;
    } else if (last < from) {
      throw new Fault(Fault.Kind.FILE, "the run ends before step " + from + ", so it has no row");
    } else if (last - from >= MOST_STEPS) {
      throw new Fault(
          Fault.Kind.STEP_LIMIT,
          "a trace that is marked may have at most " + Diagnostic.count(MOST_STEPS, "step"),
          "choose a part with --from and --to");
    }
    questions =
        LongStream.rangeClosed(from, last)
            .mapToObj(step -> new Question("step " + step, "table", 1))
            .toList();
  }

  /** Reads JSON lines as they are needed, or else a whole table. */
  public static TheirStates read(String name, InputStream bytes, Language language)
      throws IOException {
    var in = new BufferedInputStream(bytes);
    return TheirStates.startsAsJson(in)
        ? new JsonlStates(name, in)
        : new TypedTable(InputFile.read(name, in), language);
  }

  @Override
  public List<Question> questions() {
    return questions;
  }

  @Override
  public Set<String> extensions() {
    return Set.of("txt", "md", "markdown", "tsv", "csv", "jsonl", "json");
  }

  @Override
  public Judgement judge(Source answer) {
    if (answer.text().isBlank()) {
      throw new Fault(Fault.Kind.FILE, answer.name() + " is empty");
    }
    var bytes = new BufferedInputStream(new ByteArrayInputStream(answer.text().getBytes(UTF_8)));
    Replay run = start.get();
    return InputFile.parse(
        answer.name(),
        bytes,
        (name, in) ->
            judge(
                TheirStates.startsAsJson(bytes)
                    ? new JsonlStates(name, in)
                    : new TypedTable(answer, run.vm().language()),
                run));
  }

  private Judgement judge(TheirStates theirs, Replay run) throws IOException {
    var results = new ArrayList<TestResult>();
    for (String mistake : TraceScore.mistakes(run, theirs, required, from, questions.size())) {
      results.add(PaperJudge.result(questions.get(results.size()), mistake));
    }
    List<String> mistakes =
        results.stream().filter(result -> !result.passed()).map(TestResult::details).toList();
    var feedback = new StringBuilder();
    mistakes.stream().limit(MISTAKES_SHOWN).forEach(text -> feedback.append(text).append('\n'));
    theirs.strayLines().stream()
        .limit(MISTAKES_SHOWN)
        .forEach(line -> feedback.append("passed over: ").append(line.getMessage()).append('\n'));
    feedback
        .append(results.size() - mistakes.size())
        .append(" of ")
        .append(Diagnostic.count(results.size(), "step"))
        .append(" right.\n");
    return new Judgement(results, feedback.toString());
  }
}
