package secd.diagnostic;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One error or warning.
 *
 * @param calls the chain of calls that led to a fault of the running program, a line each
 */
public record Diagnostic(
    boolean isError,
    @Nullable Position at,
    String message,
    List<Remedy> remedies,
    List<String> calls) {
  private static final int LONGEST_QUOTE = 80;

  public static Diagnostic error(@Nullable Position at, String message, String... remedy) {
    return error(at, message, Remedy.words(remedy));
  }

  public static Diagnostic error(@Nullable Position at, String message, List<Remedy> remedies) {
    return new Diagnostic(true, at, message, remedies, List.of());
  }

  public static Diagnostic warning(@Nullable Position at, String message, String... remedy) {
    return warning(at, message, Remedy.words(remedy));
  }

  public static Diagnostic warning(@Nullable Position at, String message, List<Remedy> remedies) {
    return new Diagnostic(false, at, message, remedies, List.of());
  }

  /** The lines that follow the excerpt on the command line: the remedies, then the calls. */
  public List<String> details() {
    return Stream.concat(remedies.stream().map(Remedy::text), calls.stream()).toList();
  }

  /** Cuts a user's text to a length that a message can carry. */
  public static String cut(String text) {
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "…";
  }

  /** {@code text} with each control character replaced, so that it cannot steer a terminal. */
  public static String printable(String text, char replacement) {
    char[] characters = text.toCharArray();
    for (int i = 0; i < characters.length; i++) {
      characters[i] = Character.isISOControl(characters[i]) ? replacement : characters[i];
    }
    return new String(characters);
  }

  /** A number as in "12,000". */
  public static String grouped(long number) {
    var digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** A number with its noun, as in "1 argument" and "12,000 cells". */
  public static String count(long number, String noun) {
    return grouped(number) + " " + noun + (number == 1 ? "" : "s");
  }

  /** Words as a choice, as in "a, b or c". */
  public static String anyOf(List<String> words) {
    int last = words.size() - 1;
    return last < 1
        ? String.join("", words)
        : String.join(", ", words.subList(0, last)) + " or " + words.get(last);
  }

  @Override
  public String toString() {
    var text = new StringBuilder(at == null ? "secd" : at.toString());
    text.append(isError ? ": error: " : ": warning: ").append(message);
    if (at != null) {
      text.append('\n').append(at.excerpt());
    }
    for (String detail : details()) {
      text.append("\n  ").append(detail);
    }
    return text.toString();
  }
}
