package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.json.Json;
import secd.json.JsonObject;
import secd.web.engine.Draft;

/**
 * The visual machine as one file: markup, styles, libraries, modules, engine and data.
 *
 * @param draft what the editor starts with; null for the first example
 * @param step the step that it opens at
 * @param language the course's: that of New, Open and the {@code libraries}
 * @param notationFile the text of the course's notation, if that is a file
 */
public record Page(
    @Nullable Draft draft,
    long step,
    Language language,
    @Nullable Source notationFile,
    List<Source> libraries) {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(.+?)}}");
  private static final Pattern IMPORT = Pattern.compile("from \"secd/(.+?)\"");
  private static final List<String> LICENCES =
      List.of(
          "LICENSE",
          "NOTICE.md",
          "licenses/Apache-2.0.txt",
          "licenses/EPL-1.0.txt",
          "licenses/MIT.txt",
          "licenses/Zlib.txt",
          "jackson/NOTICE",
          "jackson/FastDoubleParser-LICENSE",
          "jackson/FastDoubleParser-ThirdParty-LICENSE",
          "jackson/Schubfach-LICENSE");
  private static final String FIRST_EXAMPLE = "fact.lsp";

  /**
   * The page. Its data is compressed and in Base64, so nothing that a user wrote is read as markup.
   */
  public String html() throws IOException {
    byte[] packed = gzip(Json.write(data()).getBytes(UTF_8));
    Map<String, String> slots =
        Map.of(
            "engine",
            Base64.getEncoder().encodeToString(gzip(engineFile("engine.wasm"))),
            "data",
            Base64.getEncoder().encodeToString(packed),
            "nonce",
            UUID.nameUUIDFromBytes(packed).toString(),
            "licences",
            licences(),
            "imports",
            Json.write(Map.of("imports", modules())));
    return SLOT.matcher(resource("page.html"))
        .replaceAll(
            slot -> {
              String name = slot.group(1);
              return Matcher.quoteReplacement(
                  slots.containsKey(name) ? slots.get(name) : resource(name));
            });
  }

  private JsonObject data() throws IOException {
    var notations = new LinkedHashMap<String, String>();
    var texts = new LinkedHashMap<String, String>();
    for (Notation notation : Notations.all()) {
      notations.put(Draft.spelling(notation), notation.name());
      texts.put(Draft.spelling(notation), textOf(notation));
    }
    notations.putIfAbsent(Draft.spelling(language.notation()), language.notation().name());
    if (notationFile != null) {
      texts.putIfAbsent(Draft.spelling(language.notation()), notationFile.text());
    }
    return new JsonObject()
        .put("draft", draft == null ? null : draft.toJson())
        .put("step", step)
        .put("edition", draft == null ? null : edition(draft))
        .put("firstExample", FIRST_EXAMPLE)
        .put("starter", Draft.starter(language).toJson())
        .put("examples", Examples.all().stream().map(Draft::toJson).toList())
        .putMap("notations", notations)
        .putMap("notationTexts", texts)
        .put("libraries", libraries.stream().map(this::libraryJson).toList())
        .put(
            "worker",
            new String(engineFile("engine.wasm-runtime.js"), UTF_8)
                + "\n"
                + resource("script/worker.js"));
  }

  /** Tells a handout from an earlier one that had the same file name. */
  private String edition(Draft handout) {
    return UUID.nameUUIDFromBytes((step + Json.write(handout.toJson())).getBytes(UTF_8)).toString();
  }

  /** What the notation editor starts from. The book's notation has no file, so it gets a model. */
  private static String textOf(Notation builtIn) {
    return builtIn.isDefault()
        ? resource("book.notation")
        : resource("/secd/isa/notations/" + builtIn.name() + ".notation");
  }

  private JsonObject libraryJson(Source library) {
    return new JsonObject()
        .put("name", Draft.withoutFolders(library.name()))
        .put("text", library.text())
        .put("syntax", language.syntax().name());
  }

  /** A page travels alone, so it carries the licences and notices of all that is in it. */
  private static String licences() {
    return LICENCES.stream()
        .map(name -> "===== " + name + "\n\n" + resource("/META-INF/secd/" + name))
        .collect(Collectors.joining("\n"))
        .replace("&", "&amp;")
        .replace("<", "&lt;");
  }

  /** An import map that holds {@code main.js} and all that it imports, each as a data URL. */
  private static Map<String, String> modules() {
    var modules = new TreeMap<String, String>();
    var waiting = new ArrayDeque<>(List.of("main.js"));
    while (!waiting.isEmpty()) {
      String name = waiting.pop();
      String text = resource("script/" + name);
      String url =
          "data:text/javascript;base64," + Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
      if (modules.put("secd/" + name, url) == null) {
        IMPORT.matcher(text).results().forEach(found -> waiting.add(found.group(1)));
      }
    }
    return modules;
  }

  private static String resource(String name) {
    return Source.resource(Page.class, name).text();
  }

  private static byte[] engineFile(String name) throws IOException {
    try (InputStream in = Page.class.getResourceAsStream("wasm/" + name)) {
      if (in == null) {
        throw new Fault(
            Fault.Kind.FILE,
            "this build of secd lacks secd-page.jar, the page's engine",
            "bin/secd builds it; so does mvn -Dquick -Dmaven.test.skip package");
      }
      return in.readAllBytes();
    }
  }

  private static byte[] gzip(byte[] plain) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
