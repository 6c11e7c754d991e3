package secd.syntax;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;

/** Refuses the tokens of Scheme that the machine has no values for, so that none is misread. */
final class SchemeTokens {
  private static final Pattern FRACTION =
      Pattern.compile(
          "[-+]?(\\d+/\\d+|(\\d+\\.\\d*|\\.\\d+)([eE][-+]?\\d+)?|\\d+[eE][-+]?\\d+)|[-+](inf|nan)\\.0");
  private static final Set<String> BOOLEANS = Set.of("#t", "#f", "#true", "#false");

  private SchemeTokens() {}

  static void refuseUnsupported(String word, Position at) {
    String shown = Diagnostic.cut(word);
    if (FRACTION.matcher(word).matches()) {
      throw refusal(
          at,
          "the fraction " + shown,
          "numbers are integers; a pair is written with spaces, as in (1 . 5)");
    } else if (word.startsWith("`") || word.contains(",")) {
      throw refusal(at, "quasiquote, with ` and ,", "build the list with list and cons");
    } else if (word.startsWith("#\\")) {
      throw refusal(at, "the character " + shown, "use a symbol");
    } else if (word.startsWith("#") && !BOOLEANS.contains(word.toLowerCase(Locale.ROOT))) {
      throw refusal(
          at,
          word.equals("#") ? "a vector, or a #; comment," : shown,
          "of the words that start with #, there are only #t and #f");
    }
  }

  private static Fault refusal(Position at, String what, String remedy) {
    return new Fault(
        Fault.Kind.SYNTAX, at, what + " is outside the part of Scheme that secd has", remedy);
  }
}
