package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.json.Json;

/** Puts the page together as one file: markup, styles, libraries, modules and data. */
final class Page {
  private static final Pattern SLOT = Pattern.compile("\\{\\{(.+?)}}");
  private static final Pattern IMPORT = Pattern.compile("from \"secd/(.+?)\"");

  private Page() {}

  /**
   * The page, whose script starts from {@code data}. That is compressed and in Base64, so nothing
   * that a user wrote is ever read as markup.
   *
   * @param kind "server" or "handout"
   */
  static String with(String kind, Object data) {
    var vocabulary = new TreeMap<String, Set<String>>();
    for (Dialect dialect : Dialect.values()) {
      vocabulary.put(dialect.toString(), new TreeSet<>(Compiler.vocabulary(dialect)));
    }
    byte[] packed = gzip(Json.write(new TreeMap<>(Map.of(kind, data, "vocabulary", vocabulary))));
    Map<String, String> slots =
        Map.of(
            "data", Base64.getEncoder().encodeToString(packed),
            "nonce", UUID.nameUUIDFromBytes(packed).toString(),
            "imports", Json.write(Map.of("imports", modules())));
    return SLOT.matcher(resource("page.html"))
        .replaceAll(
            slot -> {
              String name = slot.group(1);
              return Matcher.quoteReplacement(
                  slots.containsKey(name) ? slots.get(name) : resource(name));
            });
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

  private static byte[] gzip(String text) {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
