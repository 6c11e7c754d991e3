package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notations;
import secd.json.Field;
import secd.json.Json;
import secd.json.JsonObject;
import secd.language.Case;
import secd.language.Corpus;
import secd.vm.Settings;
import secd.web.engine.Draft;
import secd.web.engine.Engine;

/** The page's WebAssembly gives the same answers as the same classes on the JVM. */
class WasmCorpusIT extends InBrowsers {
  /** Starts a second worker from the page's own data. */
  private static final String START =
      """
      const unpacked = (id) => {
        const bytes = Uint8Array.from(atob(document.getElementById(id).textContent), (it) => it.charCodeAt(0));
        return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
      };
      return Promise.all([unpacked("data").json(), unpacked("engine").arrayBuffer()]).then(([data, wasm]) => {
        window.worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
        worker.postMessage({ wasm: new Uint8Array(wasm) });
      });
      """;

  private static final String ASK =
      """
      worker.postMessage({ request: arguments[0], attachment: "" });
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data.answer ?? data.failure)));
      """;

  /** A longer run is compared at this step. */
  private static final int LAST_STEP = 300_000;

  private static final int STEPS_SEARCHED = 200;

  @Test
  void theCorpusGivesTheSameStates() throws IOException {
    browser.open(page);
    browser.script(START);
    var jvm = new Engine();
    var softly = new SoftAssertions();
    int results = 0;
    // Both browsers run the same module, so a sample is enough for the second.
    int stride = brand == Browser.Brand.CHROMIUM ? 1 : 4;
    List<Case> corpus = Corpus.all();
    for (int i = 0; i < corpus.size(); i += stride) {
      Case test = corpus.get(i);
      String open = openRequest(test);
      List<Object> expected = run(open, request -> jvm.answer(request, ""));
      softly
          .assertThat(run(open, request -> (String) browser.script(ASK, request)))
          .as("%s", test)
          .isEqualTo(expected);
      results += expected.contains(test.text("result")) ? 1 : 0;
    }
    softly.assertAll();
    assertThat(results)
        .as("runs that reach the result in their header")
        .isGreaterThan(160 / stride);
  }

  @Test
  void theExamplesAndSchemesNumbersAndTextGiveTheSameStates() throws IOException {
    browser.open(page);
    assumeTrue(brand == Browser.Brand.CHROMIUM, "both browsers run the same module");
    var drafts = new ArrayList<>(Examples.all());
    var scheme = new Language(Dialect.BOOK, Notations.named("scheme"));
    Source values = Source.resource(getClass(), "values.scm");
    drafts.add(Draft.of(values, "", scheme, Settings.ofCells(0)));
    browser.script(START);
    var jvm = new Engine();
    for (Draft draft : drafts) {
      String open = Json.write(new JsonObject().put("op", "open").put("draft", draft.toJson()));
      List<Object> expected = run(open, request -> jvm.answer(request, ""));
      assertThat(expected.toString()).as(draft.name()).contains("\"fault\":[]", "\"warnings\":[]");
      assertThat(run(open, request -> (String) browser.script(ASK, request)))
          .as(draft.name())
          .isEqualTo(expected);
    }
  }

  /** The last state says nothing of how the rules before it are shown. */
  @Test
  void eachRuleOfTheCoursesAndOfSchemeIsShownAlike() throws IOException {
    browser.open(page);
    assumeTrue(brand == Browser.Brand.CHROMIUM, "both browsers run the same module");
    browser.script(START);
    var jvm = new Engine();
    var seen = new HashSet<String>();
    for (Draft draft : Examples.all().stream().filter(it -> !it.notation().isEmpty()).toList()) {
      String open = Json.write(new JsonObject().put("op", "open").put("draft", draft.toJson()));
      jvm.answer(open, "");
      browser.script(ASK, open);
      for (int step = 0; step < STEPS_SEARCHED; step++) {
        Field state = stateAt(step, request -> jvm.answer(request, ""));
        Field rule = state.get("rule");
        if (rule.value() == null) {
          break;
        } else if (seen.add(
            rule.get("before").items().stream()
                .map(part -> part.get("text").text())
                .toList()
                .toString())) {
          assertThat(stateAt(step, request -> (String) browser.script(ASK, request)))
              .as("%s at step %d", draft.name(), step)
              .isEqualTo(state);
        }
      }
    }
    assertThat(seen)
        .anyMatch(rule -> rule.contains("THROW"))
        .anyMatch(rule -> rule.contains("RESTORE"));
  }

  private static Field stateAt(int step, UnaryOperator<String> engine) {
    String moved;
    do {
      moved = engine.apply(Json.write(new JsonObject().put("op", "move").put("step", step)));
    } while (moved.contains("unfinished"));
    String show = Json.write(new JsonObject().put("op", "show").put("root", "S").put("window", 0));
    return Field.parse(engine.apply(show)).get("state");
  }

  /** What opening gives, and then the last state and its result. */
  private static List<Object> run(String open, UnaryOperator<String> engine) {
    String opened = engine.apply(open);
    if (!opened.contains("\"listing\":")) {
      return List.of(opened);
    }
    Field state = stateAt(LAST_STEP, engine);
    return List.of(opened, Json.write(state.value()), String.valueOf(state.get("result").value()));
  }

  private static String openRequest(Case test) throws IOException {
    var file = new Source(test.file().getFileName().toString(), "");
    Language language = FileKinds.languageOf(file, FileKinds.isObjectCode(file), null, null);
    JsonObject draft = Draft.of(file, "", language, Settings.ofCells(0)).toJson();
    draft.put("source", test.program());
    draft.put("arguments", String.join(" ", test.words("args")));
    draft.put("tailCalls", test.words("flags").contains("--tail-calls"));
    for (String setting : List.of("cells", "dialect", "notation", "strategy")) {
      for (String value : test.option("--" + setting).stream().skip(1).toList()) {
        draft.put(setting, value.contains("/") ? Files.readString(Path.of(value)) : value);
      }
    }
    var libraries = new ArrayList<Object>();
    for (String name : test.words("lib")) {
      String text = Files.readString(test.file().resolveSibling(name));
      libraries.add(
          new JsonObject()
              .put("name", name)
              .put("text", text)
              .put("syntax", language.syntax().name()));
    }
    return Json.write(
        new JsonObject().put("op", "open").put("draft", draft).put("libraries", libraries));
  }
}
