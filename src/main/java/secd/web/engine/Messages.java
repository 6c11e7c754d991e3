package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.compiler.Remedies;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Notations;
import secd.json.Json;

/**
 * Errors and warnings as the page shows them. A remedy names the page's controls, not flags or
 * files.
 */
record Messages(@Nullable Source edited) {
  /** The names of the sources that are fields of the page, which are the fields' ids. */
  private static final Set<String> FIELDS = Set.of("arguments", "input");

  /** What a remedy says for the command line, and what it says here. */
  private static final List<Map.Entry<String, String>> WORDING =
      List.of(
          Map.entry(Remedies.RENAME_OBJECT_CODE, "this looks like object code"),
          Map.entry("raise --cells", "raise Heap"),
          Map.entry(
              "if the program needs more steps, raise --max-steps", "that is the page's limit"),
          Map.entry("add --dialect", "choose the dialect"),
          Map.entry("try --notation", "try"),
          Map.entry(", or give --notation the path of a notation file", ""),
          Map.entry(", or comes from --lib", ""),
          Map.entry("secd resume runs on from it", "open it from the File menu"));

  /** {@code call} is where to mark an error that lies in a library, if it is known. */
  List<Object> of(List<Diagnostic> diagnostics, @Nullable Position call) {
    return diagnostics.stream().map(diagnostic -> of(diagnostic, call)).toList();
  }

  private Object of(Diagnostic diagnostic, @Nullable Position call) {
    Position at = diagnostic.at();
    Position marked = at != null && at.source() == edited ? at : call;
    boolean isInField = at != null && at.source() != edited && FIELDS.contains(at.source().name());
    return Json.object(
        "error",
        diagnostic.isError(),
        "place",
        Objects.toString(at, ""),
        "text",
        diagnostic.message(),
        "details",
        diagnostic.details().stream().map(Messages::reword).toList(),
        "offers",
        diagnostic.details().stream().flatMap(line -> offers(line).stream()).toList(),
        "field",
        isInField && at != null ? at.source().name() : "",
        "from",
        marked == null ? -1 : marked.start(),
        "to",
        marked == null ? -1 : marked.end());
  }

  private static String reword(String remedy) {
    String text = remedy;
    for (var wording : WORDING) {
      text = text.replace(wording.getKey(), wording.getValue());
    }
    return text;
  }

  /** The changes of settings that a remedy suggests, each for a button. */
  private static List<Object> offers(String remedy) {
    var offers = new ArrayList<Object>();
    if (remedy.equals(Remedies.RENAME_OBJECT_CODE)) {
      offers.add(offer("Read it as object code", "objectCode", true));
    }
    for (Dialect dialect : Dialect.values()) {
      if (remedy.contains("--dialect " + dialect)) {
        offers.add(offer("Use the " + dialect + " dialect", "dialect", dialect.toString()));
      }
    }
    List<String> words = List.of(remedy.split("[ ,]+", -1));
    for (String name : remedy.contains("try --notation") ? Notations.names() : List.<String>of()) {
      if (words.contains(name)) {
        offers.add(offer("Use " + name, "notation", name));
      }
    }
    return offers;
  }

  private static Object offer(String label, String setting, Object value) {
    return Json.object("label", label, "change", Json.object(setting, value));
  }
}
