package secd.scheme;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.syntax.SchemeText;

/**
 * The forms of the library that is written in Scheme, by the names that they define. Reading them
 * all would add a third to a short run, so a form is found by its first line, and read when needed.
 */
final class LibraryText {
  static final List<String> FILES =
      List.of(
          "syntax.scm",
          "operators.scm",
          "lists.scm",
          "numbers.scm",
          "text.scm",
          "vectors.scm",
          "control.scm");

  /** The {@code define} and {@code define-syntax} forms. */
  static final LibraryText DEFINITIONS = new LibraryText();

  /** The {@code define-inline} forms. */
  static final LibraryText INLINES = new LibraryText();

  private static final String START = "\n(define";

  static {
    for (String file : FILES) {
      String text = Source.resource(LibraryText.class, file).text();
      var source = new Source(Source.SCHEME_LIBRARY + file, text);
      for (int at = text.indexOf(START); at >= 0; at = text.indexOf(START, at + 1)) {
        (text.startsWith("-inline", at + START.length()) ? INLINES : DEFINITIONS)
            .add(source, at + 1);
      }
    }
  }

  private record Start(Source source, int offset) {}

  private final Map<String, Start> starts = new HashMap<>();
  private final Map<String, Datum> forms = new HashMap<>();

  private LibraryText() {}

  private void add(Source source, int offset) {
    String text = source.text();
    int start = text.indexOf(' ', offset) + 1;
    start += text.charAt(start) == '(' ? 1 : 0;
    int end = start;
    while (text.charAt(end) > ' ' && text.charAt(end) != ')') {
      end++;
    }
    starts.put(SchemeText.spelling(text.substring(start, end)), new Start(source, offset));
  }

  Set<String> names() {
    return starts.keySet();
  }

  synchronized @Nullable Datum get(String name) {
    Start start = starts.get(name);
    if (start != null && !forms.containsKey(name)) {
      forms.put(name, Reader.readAt(start.source(), start.offset(), LexicalSyntax.SCHEME));
    }
    return forms.get(name);
  }
}
