package secd.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;
import secd.syntax.Reader;

/**
 * A value as a person or another machine writes it. Beside S-expressions there are labels, as in
 * {@code #0=(a . #0#)}; {@code _} or {@code #<…>} for one value and {@code ...} for the rest of a
 * list; and recipes, {@code {c;e}}. The reader knows none of these, so each is rewritten as a
 * symbol or as a list that starts with one. So is a vector, which may hold them.
 */
public final class Shorthand {
  static final String ANY = "_";
  static final String REST = "…";
  static final String RECIPE = "#RECIPE";
  static final String FORCED = "#FORCED";

  static final String VECTOR = "#VECTOR";

  private static final String FORMS =
      "(#[0-9]+=)\\s*\\("
          + "|(#<[^<>]*(?<!#<recipe)>|#<recipe>(?! \\())"
          + "|(\\.\\.\\.+|…)"
          + "|\\{\\s*(\\w+)\\s*;\\s*(\\w+)\\s*\\}"
          + "|\\{\\s*([^\\s{}]+)\\s*\\}";

  private static final Pattern SPECIAL = Pattern.compile(FORMS);

  /** Also a vector, and the start of a string, a character or a symbol between bars. */
  private static final Pattern SPECIAL_IN_SCHEME =
      Pattern.compile(FORMS + "|((?:#[0-9]+=)?)#\\(|(\"|\\||#\\\\)");

  private static final int LABEL_OF_VECTOR = 7;
  private static final int LITERAL = 8;

  private final Position at;
  private final Datum datum;

  /** For each offset of the text that was read, the offset of what was written. */
  private final List<Integer> origins = new ArrayList<>();

  /** Reads the text at a place. One that is no single value is a {@link Fault} within it. */
  public Shorthand(Position at, Language language) {
    this.at = at;
    String written = at.text();
    var plain = new StringBuilder();
    boolean isScheme = language.notation().hasSchemeSource();
    Matcher special = (isScheme ? SPECIAL_IN_SCHEME : SPECIAL).matcher(written);
    for (int next = 0; next < written.length(); ) {
      boolean isFound = special.find(next);
      int kept = isFound ? endOfKeptText(special, written, isScheme) : written.length();
      for (; next < kept; next++) {
        plain.append(written.charAt(next));
        origins.add(next);
      }
      if (isFound && next == special.start()) {
        plain.append(plainFormOf(special));
        origins.addAll(Collections.nCopies(plain.length() - origins.size(), next));
        next = special.end();
      }
    }
    origins.add(written.length());
    try {
      datum =
          Reader.readOne(
              new Source("this", plain.toString()),
              language.objectSyntax(),
              "a register holds one list, as in (7 2)");
    } catch (Fault fault) {
      Diagnostic error = fault.first();
      throw new Fault(
          Fault.Kind.SYNTAX,
          error.at() == null ? at : placeOf(error.at()),
          error.message(),
          fault.kind() == Fault.Kind.UNFINISHED ? List.of() : error.remedies());
    }
  }

  /** Reads a text that stands alone. */
  public static Shorthand of(String name, String text, Language language) {
    var source = new Source(name, text);
    return new Shorthand(new Position(source, 0, source.text().length()), language);
  }

  /** Where the text that is read as it stands ends. Scheme's own atoms are part of that. */
  private static int endOfKeptText(Matcher special, String written, boolean isScheme) {
    String opening = isScheme ? special.group(LITERAL) : null;
    if (opening == null) {
      boolean isValue = isScheme && special.group().matches("#<un(specified|assigned)>");
      return isValue ? special.end() : special.start();
    }
    int last = special.end();
    while (opening.length() == 1
        && last < written.length()
        && written.charAt(last) != opening.charAt(0)) {
      last += written.charAt(last) == '\\' ? 2 : 1;
    }
    return Math.min(last + 1, written.length());
  }

  private static String plainFormOf(Matcher special) {
    if (special.group(1) != null) {
      return "(" + special.group(1) + " ";
    } else if (special.group(4) != null) {
      return "(" + RECIPE + " " + special.group(4) + " " + special.group(5) + ")";
    } else if (special.group(6) != null) {
      return "(" + FORCED + " " + special.group(6) + ")";
    }
    if (special.group(2) != null) {
      return ANY;
    }
    return special.group(3) != null
        ? " " + REST + " "
        : "(" + special.group(LABEL_OF_VECTOR) + " " + VECTOR + " ";
  }

  public Datum datum() {
    return datum;
  }

  /** Where a part of {@link #datum} was written. */
  public Position placeOf(Position part) {
    int last = origins.size() - 1;
    int start = origins.get(Math.min(part.start(), last));
    int end = Math.max(origins.get(Math.min(part.end(), last)), start + 1);
    return new Position(at.source(), at.start() + start, Math.min(at.end(), at.start() + end));
  }

  /** The first part that is left out, if any; with {@code mayBeCut}, the end of the list is not. */
  public @Nullable Datum firstGap(boolean mayBeCut) {
    List<Datum> items = datum.items();
    Datum end = mayBeCut && items.size() > 1 ? items.get(items.size() - 1) : null;
    for (var waiting = new ArrayDeque<>(List.of(datum)); !waiting.isEmpty(); ) {
      Datum part = waiting.pop();
      if (part instanceof Datum.Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      } else if (part.is(ANY) || (part.is(REST) && (end == null || !end.at().equals(part.at())))) {
        return part;
      }
    }
    return null;
  }

  /** Whether {@code part} stands for any value at all. */
  static boolean isOpen(Datum part) {
    return part.is(ANY) || part.is(REST) || part.startsWith(REST);
  }
}
