package secd.web;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.json.Json;
import secd.postscript.PostScript;
import secd.replay.Landmark;
import secd.snapshot.Snapshots;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Register;
import secd.vm.Settings;

/** What the page may ask for. A request names its step, so the server keeps no place for a tab. */
final class Api {
  /** The most steps of a run. */
  static final long MAX_STEPS = 20_000_000;

  /** A run is followed this far when it is opened, so that the slider and the plot span it. */
  private static final long SURVEY_STEPS = 1_000_000;

  private static final Duration SURVEY_TIME = Duration.ofMillis(300);
  private static final Duration RUNNING_TIME = Duration.ofSeconds(1);

  private final Runs runs;
  private final Map<Dialect, List<Source>> libraries;

  /** A program that does not compile has no run, and only messages. */
  record Opened(@Nullable String run, Run.@Nullable Outline outline, List<Message> errors) {}

  /**
   * A state, and how the move to it came out.
   *
   * @param first the address that the grid starts at
   */
  record Shown(State state, int first, Run.Extent extent, String search) {}

  private record Job(ObjectCode program, List<Datum> arguments) {}

  Api(Runs runs, Map<Dialect, List<Source>> libraries) {
    this.runs = runs;
    this.libraries = libraries;
  }

  /** The body of the answer to a POST. */
  String answer(String path, RequestForm form) throws InterruptedException, IOException {
    String id = form.text("run");
    return switch (path) {
      case "/open" -> Json.write(open(form));
      case "/state" -> Json.write(runs.with(id, run -> show(run, form)));
      case "/written" -> Json.write(runs.with(id, run -> lastWrite(run, form)));
      case "/snapshot" -> runs.with(id, run -> snapshot(run, form));
      case "/postscript" -> postScript(form);
      default -> throw new HttpError(HTTP_NOT_FOUND, "there is no such page");
    };
  }

  private Opened open(RequestForm form) {
    runs.drop(form.text("run"));
    Source source = null;
    try {
      Run run;
      if (form.text("snapshot").isEmpty()) {
        RunRequest draft = RunRequest.from(form);
        source = new Source(draft.name(), draft.source());
        run = start(draft, compile(source, form));
      } else {
        run = resume(form.text("name"), form.text("snapshot"));
      }
      run.goTo(run.extent().first() + SURVEY_STEPS, Deadline.after(SURVEY_TIME));
      return new Opened(runs.add(run), run.outline(), List.of());
    } catch (Fault fault) {
      return new Opened(null, null, Message.of(fault.diagnostics(), source));
    }
  }

  private Job compile(Source source, RequestForm form) {
    Dialect dialect = form.choice("dialect", Dialect.class);
    ObjectCode program =
        form.flag("objectCode")
            ? Compiler.assemble(source, dialect)
            : Compiler.compile(source, dialect, libraries.getOrDefault(dialect, List.of()));
    var arguments = new Source("arguments", form.text("arguments"));
    return new Job(program, Reader.readAll(arguments, dialect.notation()));
  }

  private static Run start(RunRequest draft, Job job) {
    int cells =
        draft.cells() > 0
            ? draft.cells()
            : HeapSize.fitting(
                job.program(), job.arguments(), draft.tailCalls(), Deadline.after(RUNNING_TIME));
    var settings = new Settings(cells, false, draft.tailCalls(), draft.withoutW());
    return Run.start(job.program(), job.arguments(), settings, MAX_STEPS);
  }

  private static Run resume(String name, String snapshot) {
    var in = new ByteArrayInputStream(snapshot.getBytes(UTF_8));
    return Run.resume(Snapshots.read(Diagnostic.cut(name), in, RunRequest.MAX_CELLS), MAX_STEPS);
  }

  /** The state at a step, or at the landmark before or after it. */
  private static Shown show(Run run, RequestForm form) {
    var deadline = Deadline.after(RUNNING_TIME);
    Run.Search search =
        run.goTo(form.number("step"), deadline) ? Run.Search.FOUND : Run.Search.UNFINISHED;
    if (search == Run.Search.FOUND && !form.text("landmark").isEmpty()) {
      search = run.seek(form.choice("landmark", Landmark.class), form.flag("forward"), deadline);
    }
    State state = run.state(vm -> Heap.around(vm, form.address("window")));
    boolean drawsCell = form.text("root").matches("[0-9]*");
    state
        .heap()
        .addDiagram(
            run.vm(),
            drawsCell ? form.address("root") : run.vm().get(form.choice("root", Register.class)));
    return new Shown(
        state, state.heap().from(), run.extent(), search.name().toLowerCase(Locale.ROOT));
  }

  /** The step that last wrote a cell, or -1. */
  private static long lastWrite(Run run, RequestForm form) {
    goTo(run, form);
    return run.lastWrite(form.address("cell")).orElse(-1);
  }

  private static String snapshot(Run run, RequestForm form) {
    goTo(run, form);
    var text = new StringWriter();
    try {
      Snapshots.write(run.vm(), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private String postScript(RequestForm form) throws IOException {
    RunRequest draft = RunRequest.from(form);
    Job job = compile(new Source(draft.name(), draft.source()), form);
    var document = new StringWriter();
    PostScript.write(job.program(), job.arguments(), document);
    return document.toString();
  }

  private static void goTo(Run run, RequestForm form) {
    if (!run.goTo(form.number("step"), Deadline.after(RUNNING_TIME))) {
      throw new HttpError(HTTP_UNAVAILABLE, "the run has not yet come to that step; ask again");
    }
  }
}
