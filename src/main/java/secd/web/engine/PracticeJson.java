package secd.web.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.check.Topic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.json.Field;
import secd.json.JsonObject;
import secd.loader.Loader;
import secd.practice.CollectExercise;
import secd.practice.CompileExercise;
import secd.practice.FreshProblem;
import secd.practice.TraceExercise;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.view.CodeText;
import secd.view.RuleView;
import secd.vm.Register;
import secd.vm.Settings;

/** An exercise, and what is made of answers to it, in the form that the page's script draws. */
final class PracticeJson {
  private final String exercise;
  private final ObjectCode program;
  private final String arguments;
  private final @Nullable TraceExercise trace;
  private final @Nullable CompileExercise compilation;
  private final @Nullable CollectExercise collection;

  private PracticeJson(
      String exercise,
      ObjectCode program,
      String arguments,
      Supplier<TraceExercise> trace,
      Supplier<CompileExercise> compilation,
      Supplier<CollectExercise> collection) {
    this.exercise = exercise;
    this.program = program;
    this.arguments = arguments;
    this.trace = exercise.equals("trace") ? trace.get() : null;
    this.compilation = exercise.equals("compile") ? compilation.get() : null;
    this.collection = exercise.equals("collect") ? collection.get() : null;
  }

  /** A fresh problem, if {@code problem} has a topic, and else one on its draft. */
  static PracticeJson of(Field problem) {
    String exercise = problem.get("practice").text();
    String topic = problem.get("topic").text();
    if (!topic.isEmpty()) {
      FreshProblem fresh =
          FreshProblem.of(
              Topic.valueOf(topic.toUpperCase(Locale.ROOT)),
              problem.get("seed").number(0, Long.MAX_VALUE),
              Objects.requireNonNullElse(
                  Draft.notationOf(problem.get("in").text()), Notation.BOOK));
      return new PracticeJson(
          exercise, fresh.program(), "", fresh::trace, fresh::compilation, fresh::collection);
    }
    Draft draft = Draft.from(problem.get("draft"));
    Job job = Job.of(draft, draft.file(), problem.get("libraries"));
    long step = problem.get("from").number(0, Long.MAX_VALUE);
    return new PracticeJson(
        exercise,
        job.program(),
        draft.arguments(),
        () -> new TraceExercise(replayTo(step, job)),
        () -> new CompileExercise(forms(job), job.arguments(), () -> new Output(draft.input())),
        () -> new CollectExercise(replayTo(step, job)));
  }

  private static Replay replayTo(long step, Job job) {
    Settings settings =
        Settings.ofCells(Draft.MAX_CELLS)
            .with(Settings.Option.TAIL_CALLS, job.draft().settings().tailCalls());
    var output = new Output(job.draft().input());
    var replay =
        new Replay(
            Loader.start(job.program(), job.arguments(), settings),
            new Journal(output, output),
            Draft.MAX_STEPS,
            Run.CHECKPOINT_CELLS);
    replay.goTo(step);
    return replay;
  }

  /** A program without arguments need not be applied. */
  private static List<ObjectCode> forms(Job job) {
    if (job.draft().objectCode()) {
      throw new Fault(
          Fault.Kind.FILE, "this program is object code, so there is nothing to compile");
    }
    return job.arguments().isEmpty()
        ? List.of(job.compiler().compile(job.program().source(), false), job.program())
        : List.of(job.program());
  }

  /** The task, after so many steps of a trace. */
  JsonObject task(int done) {
    Language language = program.language();
    var task =
        new JsonObject()
            .put("exercise", exercise)
            .put("source", program.source().text())
            .put("arguments", arguments)
            .put("dialect", language.dialect().toString())
            .put("notation", Draft.spelling(language.notation()));
    if (trace != null) {
      return step(trace, Math.min(done, trace.steps()), task);
    } else if (compilation != null) {
      ObjectCode code = compilation.forms().get(0);
      String text = CodeText.spelt(code, language.notation());
      return task.put("code", code.dialect().programIsClosure() ? "(" + text + ")" : text);
    }
    CollectExercise heap = requireNonNull(collection);
    return task.putMap("roots", byName(heap.roots()))
        .put("cells", heap.cells().stream().map(CollectExercise.Cell::fields).toList());
  }

  private static JsonObject step(TraceExercise trace, int done, JsonObject task) {
    if (trace.steps() == 0) {
      throw new Fault(
          Fault.Kind.RUN_TIME, "no state follows this one", "start from an earlier step");
    }
    task.put("steps", trace.steps()).put("state", state(trace.state(done)));
    return done == trace.steps()
        ? task
        : task.put("next", state(trace.state(done + 1)))
            .put("rule", StateJson.rule(RuleView.of(trace.machine(done), null)));
  }

  private static JsonObject state(TraceExercise.State state) {
    return new JsonObject()
        .put("step", state.step())
        .putMap("registers", byName(state.registers()))
        .putMap("names", state.shownNames())
        .put("parts", state.parts());
  }

  private static Map<String, String> byName(Map<Register, String> registers) {
    var named = new LinkedHashMap<String, String>();
    registers.forEach((register, text) -> named.put(register.name(), text));
    return named;
  }

  /** The verdict on an answer. Code that cannot be read is a {@link Fault}. */
  JsonObject judge(int done, Field answer) {
    if (trace != null) {
      var registers = new HashMap<Register, String>();
      for (Register register : trace.state(done).registers().keySet()) {
        registers.put(register, answer.get(register.name()).text());
      }
      return verdict(trace.judge(done, registers));
    } else if (compilation != null) {
      CompileExercise.Verdict verdict = compilation.judge(new Source("code", answer.text()));
      return graded(verdict.grade().name().toLowerCase(Locale.ROOT))
          .put("difference", verdict.difference())
          .put("value", verdict.value());
    }
    var picked = new HashSet<Integer>();
    answer
        .items()
        .forEach(number -> picked.add((int) number.number(1, CollectExercise.MOST_CELLS)));
    List<JsonObject> mistakes =
        requireNonNull(collection).judge(picked).stream()
            .map(
                mistake ->
                    new JsonObject()
                        .put("number", mistake.number())
                        .put("reason", mistake.reason())
                        .put("path", mistake.path()))
            .toList();
    return graded(mistakes.isEmpty() ? "right" : "wrong").put("mistakes", mistakes);
  }

  private static JsonObject verdict(TraceExercise.Verdict verdict) {
    if (verdict instanceof TraceExercise.Unreadable unreadable) {
      return placed(graded("unreadable"), unreadable.register(), unreadable.error().at())
          .put("text", unreadable.error().message())
          .put("details", unreadable.error().details());
    } else if (verdict instanceof TraceExercise.Wrong wrong) {
      return placed(graded("wrong"), wrong.register(), wrong.difference().at())
          .put("slip", wrong.slip() == null ? null : wrong.slip());
    }
    return graded("right");
  }

  private static JsonObject graded(String grade) {
    return new JsonObject().put("grade", grade);
  }

  private static JsonObject placed(JsonObject verdict, Register register, @Nullable Position at) {
    return verdict
        .put("register", register.name())
        .put("from", at == null ? 0 : at.start())
        .put("to", at == null ? 0 : at.end());
  }
}
