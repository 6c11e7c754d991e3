package secd.web.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.json.Field;
import secd.json.Json;
import secd.loader.Loader;
import secd.postscript.PostScript;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.snapshot.Snapshots;
import secd.syntax.Datum;
import secd.vm.Settings;
import secd.vm.Vm;

/** Answers the page. It holds one run, which only a program that compiles replaces. */
public final class Engine {
  /** A run is followed for one slice when it is opened, so that the slider and the plot span it. */
  private static final long SURVEY_STEPS = 1_000_000;

  private @Nullable Run run;

  private record Job(ObjectCode program, List<Datum> arguments) {}

  /**
   * The answer to a request, both in JSON. A failure is an answer with the key {@code errors}.
   *
   * @param attachment the text of a snapshot to open, which is too long to pass within the JSON
   */
  public String answer(String request, String attachment) {
    Field json = Field.parse(request);
    Source source = null;
    try {
      Draft draft = json.get("draft").isPresent() ? Draft.from(json.get("draft")) : null;
      source = draft == null ? null : new Source(draft.name(), draft.source());
      return Json.write(
          switch (json.get("op").text()) {
            case "kinds" -> StateJson.kinds();
            case "classify" -> classify(requireNonNull(source));
            case "open" ->
                open(
                    requireNonNull(draft),
                    compile(draft, requireNonNull(source), json.get("libraries")));
            case "openSnapshot" ->
                openSnapshot(json.get("name").text(), attachment, json.get("input").text());
            case "move" -> move(requireNonNull(run), json);
            case "show" -> show(requireNonNull(run), json);
            case "snapshot" -> snapshot(requireNonNull(run));
            case "postScript" ->
                postScript(
                    compile(requireNonNull(draft), requireNonNull(source), json.get("libraries")));
            default -> throw json.get("op").isNot("an operation of the engine");
          });
    } catch (Fault fault) {
      return Json.write(
          Json.object(
              "errors",
              new Messages(source).of(fault.diagnostics(), null),
              "source",
              source == null ? null : source.text()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The draft of a file that has been opened, as its name and first words tell. */
  private static Object classify(Source file) {
    return Draft.of(
            file,
            "",
            FileKinds.languageOf(file, FileKinds.isObjectCode(file), null, null),
            Settings.ofCells(0))
        .toJson();
  }

  private static Job compile(Draft draft, Source source, Field libraries) {
    Language language = draft.language(source);
    var compiler = new Compiler(language, Library.View.NONE, Draft.MAX_NESTING);
    List<Datum> arguments = compiler.readTyped(new Source("arguments", draft.arguments()));
    if (draft.objectCode()) {
      return new Job(compiler.assemble(source), arguments);
    }
    List<Source> sources =
        libraries.items().stream()
            .filter(library -> library.get("syntax").text().equals(language.syntax().name()))
            .map(library -> new Source(library.get("name").text(), library.get("text").text()))
            .toList();
    return new Job(
        compiler.withLibraries(sources).compile(source, compiler.applies(!arguments.isEmpty())),
        arguments);
  }

  private Object open(Draft draft, Job job) {
    ObjectCode program = job.program();
    Settings wanted = draft.settings();
    int cells =
        wanted.cells() > 0 ? wanted.cells() : HeapSize.fitting(program, job.arguments(), draft);
    Vm vm = Loader.start(program, job.arguments(), new Settings(cells, wanted.options()));
    return start(
        new Run(vm, List.of(program.code()), program.source(), draft.input()),
        program.warningsFor(job.arguments().size()));
  }

  private Object openSnapshot(String name, String text, String input) throws IOException {
    Vm vm =
        Snapshots.read(
            Diagnostic.cut(name), new ByteArrayInputStream(text.getBytes(UTF_8)), Draft.MAX_CELLS);
    return start(Run.resume(vm, input), List.of());
  }

  /** Makes {@code opened} the run, and gives what does not change during it. */
  private Object start(Run opened, List<Diagnostic> warnings) {
    run = opened;
    Vm vm = opened.replay.vm();
    Language language = vm.language();
    Object outline =
        Json.object(
            "source",
            opened.source == null ? "" : opened.source.text(),
            "dialect",
            language.dialect().toString(),
            "notation",
            Draft.spelling(language.notation()),
            "syntax",
            language.syntax().name(),
            "words",
            new Compiler(language).vocabulary(),
            "cells",
            vm.settings().cells(),
            "tailCalls",
            vm.settings().tailCalls(),
            "gcStress",
            vm.settings().stress(),
            "listing",
            opened.listing(),
            "warnings",
            new Messages(opened.source).of(warnings, null));
    opened.goTo(opened.replay.firstStep() + SURVEY_STEPS);
    return outline;
  }

  /** Makes a slice of a move: to a step, or from where the run is to a landmark. */
  private static Object move(Run run, Field json) {
    Navigator.Search search =
        json.get("landmark").isPresent()
            ? run.seek(
                Landmark.valueOf(json.get("landmark").text().toUpperCase(Locale.ROOT)),
                json.get("forward").flag())
            : run.goTo(json.get("step").number(0, Long.MAX_VALUE))
                ? Navigator.Search.FOUND
                : Navigator.Search.UNFINISHED;
    return Json.object("search", search.name().toLowerCase(Locale.ROOT), "step", run.replay.step());
  }

  private static Object show(Run run, Field json) {
    Object state =
        new StateJson(
                run,
                json.get("root").text(),
                (int) json.get("window").number(-1, Integer.MAX_VALUE))
            .state();
    return Json.object("state", state, "extent", run.extent());
  }

  private static Object snapshot(Run run) throws IOException {
    var text = new StringWriter();
    Snapshots.write(run.replay.vm(), text);
    return Json.object("text", text.toString());
  }

  private static Object postScript(Job job) throws IOException {
    var text = new StringWriter();
    PostScript.write(job.program(), job.arguments(), text);
    return Json.object("text", text.toString());
  }
}
