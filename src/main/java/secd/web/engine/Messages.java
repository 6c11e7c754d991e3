package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Findings;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Notations;
import secd.json.JsonObject;

/**
 * Errors and warnings as the page shows them. A remedy names the page's controls, not flags or
 * files.
 */
record Messages(@Nullable Source edited) {
  /** The names of the sources that are fields of the page, which are the fields' ids. */
  private static final Set<String> FIELDS = Set.of("arguments", "input");

  static final String READ_AS_SOURCE = "the option “The text is object code” is on";

  /** What a remedy says for the command line, and what it says here. */
  private static final List<Map.Entry<String, String>> WORDING =
      List.of(
          Map.entry(Findings.RENAME_OBJECT_CODE, "this looks like object code"),
          Map.entry("raise --cells", "raise Heap"),
          Map.entry(
              "if the program needs more steps, raise --max-steps", "that is the page's limit"),
          Map.entry("add --dialect", "choose the dialect"),
          Map.entry("try --notation", "try"),
          Map.entry("see --notation", "choose its notation"),
          Map.entry(", or give --notation the path of a notation file", ""),
          Map.entry(", or comes from --lib", ""),
          Map.entry("secd resume runs on from it", "open it from the File menu"));

  /** {@code call} is where to mark an error that lies in a library, if it is known. */
  List<JsonObject> of(List<Diagnostic> diagnostics, @Nullable Position call) {
    return diagnostics.stream().map(diagnostic -> of(diagnostic, call)).toList();
  }

  private JsonObject of(Diagnostic diagnostic, @Nullable Position call) {
    Position at = diagnostic.at();
    Position marked = at != null && at.source() == edited ? at : call;
    boolean isInField = at != null && at.source() != edited && FIELDS.contains(at.source().name());
    return new JsonObject()
        .put("error", diagnostic.isError())
        .put("place", Objects.toString(at, ""))
        .put("text", diagnostic.message())
        .put("details", diagnostic.details().stream().map(Messages::reword).toList())
        .put(
            "offers", diagnostic.details().stream().flatMap(line -> offers(line).stream()).toList())
        .put("field", isInField && at != null ? at.source().name() : "")
        .put("from", marked == null ? -1 : marked.start())
        .put("to", marked == null ? -1 : marked.end());
  }

  static String reword(String remedy) {
    String text = remedy;
    for (var wording : WORDING) {
      text = text.replace(wording.getKey(), wording.getValue());
    }
    return text;
  }

  /** The changes of settings that a remedy suggests, each for a button. */
  private static List<JsonObject> offers(String remedy) {
    var offers = new ArrayList<JsonObject>();
    if (remedy.equals(Findings.RENAME_OBJECT_CODE)) {
      offers.add(offer("Read it as object code", new JsonObject().put("objectCode", true)));
    } else if (remedy.equals(READ_AS_SOURCE)) {
      offers.add(offer("Read it as source", new JsonObject().put("objectCode", false)));
    }
    for (Dialect dialect : Dialect.values()) {
      if (remedy.contains("--dialect " + dialect)) {
        offers.add(
            offer(
                "Use the " + dialect + " dialect",
                new JsonObject().put("dialect", dialect.toString())));
      }
    }
    List<String> words = List.of(remedy.split("[ ,]+", -1));
    for (String name : remedy.contains("try --notation") ? Notations.names() : List.<String>of()) {
      if (words.contains(name)) {
        offers.add(offer("Use " + name, new JsonObject().put("notation", name)));
      }
    }
    return offers;
  }

  private static JsonObject offer(String label, JsonObject change) {
    return new JsonObject().put("label", label).put("change", change);
  }
}
