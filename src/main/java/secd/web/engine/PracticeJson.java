package secd.web.engine;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import secd.check.Topic;
import secd.compiler.CompiledFile;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.json.Field;
import secd.json.JsonObject;
import secd.loader.Loader;
import secd.practice.CollectExercise;
import secd.practice.CompileExercise;
import secd.practice.Exercise;
import secd.practice.FreshProblem;
import secd.practice.Judgement;
import secd.practice.TraceExercise;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.view.RuleView;
import secd.vm.Register;
import secd.vm.Settings;

/** An exercise, and what is made of answers to it, in the form that the page's script draws. */
final class PracticeJson {
  private final Exercise.Kind kind;
  private final Exercise exercise;
  private final ObjectCode program;
  private final @Nullable Draft draft;

  /** {@code draft} is null for a numbered problem. */
  private PracticeJson(
      Exercise.Kind kind, Exercise exercise, ObjectCode program, @Nullable Draft draft) {
    this.kind = kind;
    this.exercise = exercise;
    this.program = program;
    this.draft = draft;
  }

  /** A numbered problem, if {@code problem} has a topic, and else one on its draft. */
  static PracticeJson of(Field problem) {
    var kind = Exercise.Kind.valueOf(problem.get("practice").text().toUpperCase(Locale.ROOT));
    String topic = problem.get("topic").text();
    if (!topic.isEmpty()) {
      FreshProblem fresh =
          FreshProblem.of(
              Topic.valueOf(topic.toUpperCase(Locale.ROOT)),
              problem.get("seed").number(0, Long.MAX_VALUE),
              Objects.requireNonNullElse(
                  Draft.notationOf(problem.get("in").text()), Notation.BOOK));
      return new PracticeJson(kind, fresh.exercise(kind), fresh.program(), null);
    }
    Draft draft = Draft.from(problem.get("draft"));
    Job job = Job.of(draft, draft.file(), problem.get("libraries"));
    long step = problem.get("from").number(0, Long.MAX_VALUE);
    Exercise exercise =
        switch (kind) {
          case TRACE -> new TraceExercise(replayTo(step, job));
          case COMPILE ->
              new CompileExercise(forms(job), job.arguments(), () -> new Output(draft.input()));
          case COLLECT -> new CollectExercise(replayTo(step, job));
        };
    return new PracticeJson(kind, exercise, job.program(), draft);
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
    CompiledFile file = job.file();
    if (file == null) {
      throw new Fault(
          Fault.Kind.FILE, "this program is object code, so there is nothing to compile");
    }
    return job.arguments().isEmpty()
        ? List.of(file.last(false), job.program())
        : List.of(job.program());
  }

  /** The task, after so many steps of a trace. */
  JsonObject task(int done) {
    Language language = program.language();
    var task =
        new JsonObject()
            .put("exercise", kind.toString())
            .put("source", program.source().text())
            .put("arguments", draft == null ? "" : draft.arguments())
            .put("tailCalls", draft != null && draft.settings().tailCalls())
            .put("strategy", Draft.spelling(language.strategy()))
            .put("dialect", language.dialect().toString())
            .put("notation", Draft.spelling(language.notation()));
    if (exercise instanceof TraceExercise trace) {
      return step(trace, Math.min(done, trace.questions()), task);
    } else if (exercise instanceof CollectExercise heap) {
      Map<String, String> roots = byName(heap.roots());
      if (!heap.heldByCode().isEmpty()) {
        roots.put(
            "code",
            heap.heldByCode().stream().map(cell -> "→" + cell).collect(Collectors.joining(" ")));
      }
      return task.putMap("roots", roots)
          .put("cells", heap.cells().stream().map(CollectExercise.Cell::fields).toList());
    }
    return task.put("code", exercise.answer(0).get(CompileExercise.FIELD));
  }

  private static JsonObject step(TraceExercise trace, int done, JsonObject task) {
    if (trace.questions() == 0) {
      throw new Fault(
          Fault.Kind.RUN_TIME, "no state follows this one", "start from an earlier step");
    }
    task.put("steps", trace.questions()).put("state", state(trace.state(done)));
    return done == trace.questions()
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

  /** The verdict on an answer, which has a text for each field of the question. */
  JsonObject judge(int done, Field answer) {
    var fields = new HashMap<String, String>();
    for (String name : exercise.answer(done).keySet()) {
      fields.put(name, answer.get(name).isPresent() ? answer.get(name).text() : "");
    }
    Judgement judgement = exercise.check(done, fields);
    return new JsonObject()
        .put("grade", judgement.grade().toString())
        .put("mistakes", judgement.mistakes().stream().map(PracticeJson::mistake).toList());
  }

  private static JsonObject mistake(Judgement.Mistake mistake) {
    Position at = mistake.what().at();
    return new JsonObject()
        .put("part", mistake.part())
        .put("text", mistake.what().message())
        .put("details", Messages.details(mistake.what()))
        .put("from", at == null ? -1 : at.start())
        .put("to", at == null ? -1 : at.end())
        .put("path", mistake.path());
  }
}
