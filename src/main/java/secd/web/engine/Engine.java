package secd.web.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.json.Field;
import secd.json.Json;
import secd.json.JsonObject;
import secd.loader.Loader;
import secd.postscript.PostScript;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.snapshot.Snapshots;
import secd.vm.Settings;
import secd.vm.Vm;

/** Answers the page. It holds one run, which only a program that compiles replaces. */
public final class Engine {
  /** A run is followed for one slice when it is opened, so that the slider and the plot span it. */
  private static final long SURVEY_STEPS = 1_000_000;

  private @Nullable Run run;

  /** The exercise that was last asked for, by the text of its problem. */
  private Map<String, PracticeJson> lastExercise = Map.of();

  /**
   * The answer to a request, both in JSON. A failure is an answer with the key {@code errors}.
   *
   * @param attachment the text of a snapshot to open, which is too long to pass within the JSON
   */
  public String answer(String request, String attachment) {
    Field json = Field.parse(request);
    try {
      return Json.write(
          json.get("draft").isPresent()
              ? answer(json, Draft.from(json.get("draft")))
              : answer(json, attachment));
    } catch (Fault fault) {
      return Json.write(
          new JsonObject().put("errors", new Messages(null).of(fault.diagnostics(), null)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private JsonObject answer(Field json, String attachment) throws IOException {
    return switch (json.get("op").text()) {
      case "kinds" -> StateJson.kinds();
      case "openSnapshot" ->
          openSnapshot(json.get("name").text(), attachment, json.get("input").text());
      case "move" -> move(requireNonNull(run), json);
      case "show" -> show(requireNonNull(run), json);
      case "snapshot" -> snapshot(requireNonNull(run), json);
      case "task" -> exercise(json).task(json.get("done").index(Integer.MAX_VALUE));
      case "judge" ->
          exercise(json).judge(json.get("done").index(Integer.MAX_VALUE), json.get("answer"));
      default -> throw json.get("op").isNot("an operation of the engine");
    };
  }

  private JsonObject answer(Field json, Draft draft) throws IOException {
    Source source = draft.file();
    Field libraries = json.get("libraries");
    String operation = json.get("op").text();
    List<Diagnostic> doubts =
        operation.equals("open") ? Job.warningIfSource(draft, source, libraries) : List.of();
    try {
      return switch (operation) {
        case "classify" -> new Course(draft).open(draft, json.get("notation").text()).toJson();
        case "save" ->
            new SavedFile(draft, new Course(Draft.from(json.get("starter"))))
                .toJson(libraries, json.get("snapshot").text());
        case "open" -> open(Job.of(draft, source, libraries), doubts);
        case "postScript" -> postScript(Job.of(draft, source, libraries));
        default -> throw json.get("op").isNot("an operation on a draft");
      };
    } catch (Fault fault) {
      List<Diagnostic> errors = new MissingParenthesis(draft, source, libraries).explain(fault);
      List<Diagnostic> all = Stream.concat(errors.stream(), doubts.stream()).toList();
      return new JsonObject()
          .put("errors", new Messages(source).of(all, null))
          .put("source", source.text());
    }
  }

  private PracticeJson exercise(Field json) {
    String key = Json.write(json.get("problem").value());
    if (!lastExercise.containsKey(key)) {
      lastExercise = Map.of(key, PracticeJson.of(json.get("problem")));
    }
    return requireNonNull(lastExercise.get(key));
  }

  private JsonObject open(Job whole, List<Diagnostic> doubts) {
    var earlier = new EarlierExpressions(whole);
    Job job = earlier.toStep();
    Draft draft = job.draft();
    ObjectCode program = job.program();
    Settings wanted = draft.settings();
    int cells =
        wanted.cells() > 0 ? wanted.cells() : HeapSize.fitting(program, job.arguments(), draft);
    Vm vm = Loader.start(program, job.arguments(), new Settings(cells, wanted.options()));
    var output = new Output(draft.input(), earlier.text());
    return start(
        new Run(vm, List.of(program.code()), program.source(), output),
        Stream.of(doubts, earlier.warnings(), whole.warnings()).flatMap(List::stream).toList());
  }

  private JsonObject openSnapshot(String name, String text, String input) throws IOException {
    Vm vm =
        Snapshots.read(
            Diagnostic.cut(name), new ByteArrayInputStream(text.getBytes(UTF_8)), Draft.MAX_CELLS);
    return start(Run.resume(vm, input), List.of());
  }

  /** Makes {@code opened} the run, and gives what does not change during it. */
  private JsonObject start(Run opened, List<Diagnostic> warnings) {
    run = opened;
    Vm vm = opened.replay.vm();
    Language language = vm.language();
    JsonObject outline =
        new JsonObject()
            .put("source", opened.source == null ? "" : opened.source.text())
            .put("objectCode", opened.source != null && FileKinds.isObjectCode(opened.source))
            .put("dialect", language.dialect().toString())
            .put("notation", Draft.spelling(language.notation()))
            .put("strategy", Draft.spelling(language.strategy()))
            .put("hasStrategies", language.hasStrategies())
            .put("hasSchemeSource", language.notation().hasSchemeSource())
            .put("syntax", language.syntax().name())
            .put("words", new Compiler(language).vocabulary())
            .put("cells", vm.settings().cells())
            .put("tailCalls", vm.settings().tailCalls())
            .put("gcStress", vm.settings().stress())
            .put("listing", opened.listing())
            .put("warnings", new Messages(opened.source).of(warnings, null));
    opened.goTo(opened.replay.firstStep() + SURVEY_STEPS);
    return outline;
  }

  /** Makes a slice of a move: to a step, or from where the run is to a landmark. */
  private static JsonObject move(Run run, Field json) {
    Navigator.Search search =
        json.get("landmark").isPresent()
            ? run.seek(
                Landmark.valueOf(json.get("landmark").text().toUpperCase(Locale.ROOT)),
                json.get("forward").flag())
            : run.goTo(json.get("step").number(0, Long.MAX_VALUE))
                ? Navigator.Search.FOUND
                : Navigator.Search.UNFINISHED;
    return new JsonObject()
        .put("search", search.name().toLowerCase(Locale.ROOT))
        .put("step", run.replay.step());
  }

  private static JsonObject show(Run run, Field json) {
    JsonObject state =
        new StateJson(
                run,
                json.get("root").text(),
                (int) json.get("window").number(-1, Integer.MAX_VALUE),
                json.get("kept").isPresent()
                    ? (int) json.get("kept").number(-1, Integer.MAX_VALUE)
                    : -1)
            .state();
    return new JsonObject().put("state", state).put("extent", run.extent());
  }

  private static JsonObject snapshot(Run run, Field json) throws IOException {
    var text = new StringWriter();
    Snapshots.write(run.replay.vm(), text);
    String input =
        run.replay.vm().language().dialect().hasInputOutput() ? json.get("input").text() : "";
    return new JsonObject()
        .put("text", text.toString())
        .put("command", SavedFile.resumeCommand(json.get("name").text(), input));
  }

  private static JsonObject postScript(Job job) throws IOException {
    var text = new StringWriter();
    PostScript.write(job.program(), job.arguments(), text);
    return new JsonObject().put("text", text.toString());
  }
}
