package secd.diagnostic;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One error or warning.
 *
 * @param details lines that follow the excerpt: a remedy, the chain of calls
 */
public record Diagnostic(
    boolean isError, @Nullable Position at, String message, List<String> details) {
  private static final int LONGEST_QUOTE = 80;

  public static Diagnostic error(@Nullable Position at, String message, String... details) {
    return new Diagnostic(true, at, message, List.of(details));
  }

  public static Diagnostic warning(@Nullable Position at, String message, String... details) {
    return new Diagnostic(false, at, message, List.of(details));
  }

  /** Cuts a user's text to a length that a message can carry. */
  public static String cut(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "…";
  }

  /** A number with its noun, as in "1 argument" and "12,000 cells". */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }

  @Override
  public String toString() {
    var text = new StringBuilder(at == null ? "secd" : at.toString());
    text.append(isError ? ": error: " : ": warning: ").append(message);
    if (at != null) {
      text.append('\n').append(at.excerpt());
    }
    for (String detail : details) {
      text.append("\n  ").append(detail);
    }
    return text.toString();
  }
}
