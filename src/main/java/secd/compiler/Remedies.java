package secd.compiler;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.syntax.Datum;

/** Guesses what was meant by a name that nothing binds. */
final class Remedies {
  static final String NO_COMMENTS = "the Oxford dialect has no comments: there ; is a letter";
  static final String RENAME_OBJECT_CODE =
      "a file of object code has a name that ends in .secd or .lob";

  private static final String USE_OXFORD =
      "head and tail belong to the lazy dialect: add --dialect oxford, or write CAR and CDR";

  /** What other Lisps, and the other dialect, call things. */
  private static final Map<String, String> FOREIGN =
      Map.ofEntries(
          Map.entry("HEAD", USE_OXFORD),
          Map.entry("TAIL", USE_OXFORD),
          Map.entry(
              "car",
              "the Oxford dialect calls it head; for the book's language, add --dialect book"),
          Map.entry(
              "cdr",
              "the Oxford dialect calls it tail; for the book's language, add --dialect book"),
          Map.entry("+", "LispKit writes ADD"),
          Map.entry("-", "LispKit writes SUB"),
          Map.entry("*", "LispKit writes MUL"),
          Map.entry("/", "LispKit writes DIV"),
          Map.entry("=", "LispKit writes EQ"),
          Map.entry("<=", "LispKit writes LEQ"),
          Map.entry("LDC", RENAME_OBJECT_CODE),
          Map.entry("LDF", RENAME_OBJECT_CODE),
          Map.entry("AND", "write (IF a b F)"),
          Map.entry("DEFINE", "a program is one expression: (LETREC body (name . value) ...)"),
          Map.entry(
              "DEFUN", "a program is one expression: (LETREC body (name LAMBDA (x) ...) ...)"));

  private Remedies() {}

  static String forUnbound(Datum atom, String name, Grammar grammar, Set<String> bound) {
    if (grammar.formNames().contains(name)) {
      return name + " is a form, not a value; wrap it in a LAMBDA to pass it";
    } else if (FOREIGN.containsKey(name)) {
      return FOREIGN.get(name);
    } else if (name.startsWith(";")) {
      return NO_COMMENTS;
    }
    var candidates = new LinkedHashSet<>(bound);
    candidates.addAll(grammar.formNames());
    String nearest = atom instanceof Datum.Symbol ? nearest(name, candidates) : null;
    if (nearest != null) {
      return "the nearest name is " + nearest;
    }
    String quote = grammar.keywords().containsKey("QUOTE") ? "QUOTE" : "quote";
    return "if it is a constant, write (" + quote + " " + Diagnostic.cut(name) + ")";
  }

  static String forSecondExpression(Source source, Dialect dialect) {
    if (source.text().startsWith("{")) {
      return "if this is a snapshot, secd resume runs on from it";
    }
    return dialect == Dialect.OXFORD && source.text().contains(";")
        ? NO_COMMENTS
        : "a program is one expression; bind several functions with LETREC, and look above for a )"
            + " too many";
  }

  private static @Nullable String nearest(String name, Set<String> candidates) {
    String nearest = null;
    int least = Math.min(3, (name.length() + 1) / 3) + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - name.length()) < least && name.length() < 100) {
        int distance = distance(name.toUpperCase(Locale.ROOT), candidate.toUpperCase(Locale.ROOT));
        if (distance < least) {
          least = distance;
          nearest = candidate;
        }
      }
    }
    return nearest;
  }

  /** The fewest insertions, deletions, replacements and swaps of neighbours that turn a into b. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
