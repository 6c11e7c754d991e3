package secd.web.engine;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.json.JsonObject;

/**
 * Errors and warnings as the page shows them. A remedy names the page's controls, not flags or
 * files.
 */
record Messages(@Nullable Source edited) {
  static final String NOTATION = "notation";

  /** The names of the sources that are fields of the page, which are the fields' ids. */
  private static final Set<String> FIELDS = Set.of("arguments", "input", NOTATION);

  /**
   * A message's place is in the editor, or in its {@code field} if it has one. {@code call} is
   * where to mark an error that lies in a library, if it is known.
   */
  List<JsonObject> of(List<Diagnostic> diagnostics, @Nullable Position call) {
    return diagnostics.stream().map(diagnostic -> of(diagnostic, call)).toList();
  }

  private JsonObject of(Diagnostic diagnostic, @Nullable Position call) {
    Position at = diagnostic.at();
    boolean isInField = at != null && at.source() != edited && FIELDS.contains(at.source().name());
    Position marked = isInField || (at != null && at.source() == edited) ? at : call;
    return new JsonObject()
        .put("error", diagnostic.isError())
        .put("place", Objects.toString(at, ""))
        .put("text", diagnostic.message())
        .put("details", details(diagnostic))
        .put("offers", diagnostic.remedies().stream().flatMap(Messages::offers).toList())
        .put("field", isInField && at != null ? at.source().name() : "")
        .put("from", marked == null ? -1 : marked.start())
        .put("to", marked == null ? -1 : marked.end());
  }

  static List<String> details(Diagnostic diagnostic) {
    return Stream.concat(
            diagnostic.remedies().stream().map(Messages::wording), diagnostic.calls().stream())
        .toList();
  }

  private static String wording(Remedy remedy) {
    if (remedy instanceof Remedy.Action action) {
      return switch (action) {
        case RAISE_CELLS -> "if the program needs more, raise Heap";
        case RAISE_STEPS -> "that is the page's limit";
        case READ_AS_OBJECT_CODE -> "this looks like object code";
        case READ_AS_SOURCE -> "the option “The text is object code” is on";
        case RESUME_SNAPSHOT -> "if this is a snapshot, open it from the File menu";
      };
    } else if (remedy instanceof Remedy.TryNotations fitting) {
      return "this may be in another notation: try " + Diagnostic.anyOf(fitting.names());
    } else if (remedy instanceof Remedy.ChooseNotation choose) {
      return choose.choice();
    } else if (remedy instanceof Remedy.NameInstruction naming) {
      return "if it is your course's name for one, edit the notation and say which,"
          + " as in "
          + naming.example();
    } else if (remedy instanceof Remedy.UseDialect use) {
      return use.before() + "choose the dialect " + use.dialect() + use.after();
    } else if (remedy instanceof Remedy.DefineOrImport define) {
      return define.advice();
    }
    return remedy.text();
  }

  /** The changes of settings that a remedy suggests, each for a button. */
  private static Stream<JsonObject> offers(Remedy remedy) {
    if (remedy == Remedy.Action.READ_AS_OBJECT_CODE) {
      return Stream.of(offer("Read it as object code", new JsonObject().put("objectCode", true)));
    } else if (remedy == Remedy.Action.READ_AS_SOURCE) {
      return Stream.of(offer("Read it as source", new JsonObject().put("objectCode", false)));
    } else if (remedy instanceof Remedy.UseDialect use) {
      return Stream.of(
          offer(
              "Use the " + use.dialect() + " dialect",
              new JsonObject().put("dialect", use.dialect())));
    } else if (remedy instanceof Remedy.TryNotations fitting) {
      return fitting.names().stream()
          .map(name -> offer("Use " + name, new JsonObject().put("notation", name)));
    }
    return Stream.empty();
  }

  private static JsonObject offer(String label, JsonObject change) {
    return new JsonObject().put("label", label).put("change", change);
  }
}
