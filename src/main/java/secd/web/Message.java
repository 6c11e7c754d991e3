package secd.web;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Source;

/**
 * An error or a warning, for the page.
 *
 * @param place the file, line and column, or else empty
 * @param from where it starts in the editor's text; -1 if it lies elsewhere
 */
record Message(boolean error, String place, String text, List<String> details, int from, int to) {
  static List<Message> of(List<Diagnostic> diagnostics, @Nullable Source edited) {
    return diagnostics.stream().map(diagnostic -> of(diagnostic, edited)).toList();
  }

  private static Message of(Diagnostic diagnostic, @Nullable Source edited) {
    Position at = diagnostic.at();
    Position marked = at != null && at.source() == edited ? at : null;
    return new Message(
        diagnostic.isError(),
        Objects.toString(at, ""),
        diagnostic.message(),
        diagnostic.details().stream()
            .filter(line -> !line.endsWith("--max-steps"))
            .map(line -> line.replace("--cells", "the size of the heap"))
            .toList(),
        marked == null ? -1 : marked.start(),
        marked == null ? -1 : marked.end());
  }
}
