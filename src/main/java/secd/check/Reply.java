package secd.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/**
 * What came of asking someone's program.
 *
 * @param answer its last S-expression, as secd prints it; null unless it ended properly
 * @param failure why there is no answer
 * @param output all that it printed, if it ended properly
 * @param complaint the lines that tell why it crashed, if it did
 */
public record Reply(
    Ending ending,
    @Nullable String answer,
    String failure,
    @Nullable String output,
    List<String> complaint) {
  /** How the program ended. */
  public enum Ending {
    ANSWERED,
    FAILED,
    TIMED_OUT,
    FLOODED,
    NOT_STARTED
  }

  public static Reply of(String answer) {
    return new Reply(Ending.ANSWERED, answer, "", answer, List.of());
  }

  public static Reply none(Ending ending, String failure) {
    return new Reply(ending, null, failure, null, List.of());
  }

  /** A program has ended with an error. A complaint of one line is part of the failure's text. */
  static Reply ofCrash(Ending ending, int status, List<String> complaint) {
    String line = complaint.size() == 1 ? ": " + complaint.get(0).strip() : "";
    return new Reply(ending, null, "it ended with status " + status + line, null, complaint);
  }

  /** The same reply, with a failure that names {@code program} in place of "it". */
  Reply from(String program) {
    String named =
        failure.replaceFirst("^its ", program + "'s ").replaceFirst("^it ", program + " ");
    return new Reply(ending, answer, named, output, complaint);
  }

  /** Whether both are answers, or both fail in what looks like the same way. */
  boolean failsLike(Reply other) {
    return ending == other.ending
        && failure.equals(other.failure)
        && ends(complaint).equals(ends(other.complaint));
  }

  /** The middle of a complaint varies with the depth of the stack. */
  private static List<String> ends(List<String> lines) {
    return lines.isEmpty() ? lines : List.of(lines.get(0), lines.get(lines.size() - 1));
  }

  /** Prompts and traces may come before the answer, so it is found from the end. */
  public static Reply ofOutput(String output, LexicalSyntax syntax) {
    Reply last = ofLastExpression(output.stripTrailing(), syntax);
    return new Reply(last.ending, last.answer, last.failure, output, List.of());
  }

  private static Reply ofLastExpression(String text, LexicalSyntax syntax) {
    if (text.isEmpty()) {
      return none(Ending.FAILED, "it printed nothing");
    }
    String last = lastExpression(text);
    try {
      return of(
          SourceText.of(Reader.readOne(new Source("output", last), syntax.forTypedText(), "")));
    } catch (Fault fault) {
      return none(
          Ending.FAILED, "its output does not end in an S-expression: " + Diagnostic.cut(last));
    }
  }

  /** The text of the S-expression that some output, which is not blank, ends with. */
  static String lastExpression(String output) {
    String text = output.stripTrailing();
    return text.substring(startOfLastExpression(text));
  }

  private static int startOfLastExpression(String text) {
    int start = text.length();
    if (")]".indexOf(text.charAt(start - 1)) < 0) {
      while (start > 0
          && !Character.isWhitespace(text.charAt(start - 1))
          && ")]".indexOf(text.charAt(start - 1)) < 0) {
        start--;
      }
      return start;
    }
    int depth = 0;
    do {
      char character = text.charAt(--start);
      depth += ")]".indexOf(character) >= 0 ? 1 : "([".indexOf(character) >= 0 ? -1 : 0;
    } while (depth > 0 && start > 0);
    return start;
  }
}
