package secd.check;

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
 */
public record Reply(
    Ending ending, @Nullable String answer, String failure, @Nullable String output) {
  /** How the program ended. */
  public enum Ending {
    ANSWERED,
    FAILED,
    TIMED_OUT,
    FLOODED,
    NOT_STARTED
  }

  public static Reply of(String answer) {
    return new Reply(Ending.ANSWERED, answer, "", answer);
  }

  public static Reply none(Ending ending, String failure) {
    return new Reply(ending, null, failure, null);
  }

  /** Prompts and traces may come before the answer, so it is found from the end. */
  public static Reply ofOutput(String output, LexicalSyntax syntax) {
    Reply last = ofLastExpression(output.stripTrailing(), syntax);
    return new Reply(last.ending, last.answer, last.failure, output);
  }

  private static Reply ofLastExpression(String text, LexicalSyntax syntax) {
    if (text.isEmpty()) {
      return none(Ending.FAILED, "it printed nothing");
    }
    String last = text.substring(startOfLastExpression(text));
    try {
      return of(
          SourceText.of(Reader.readOne(new Source("output", last), syntax.forTypedText(), "")));
    } catch (Fault fault) {
      return none(
          Ending.FAILED, "its output does not end in an S-expression: " + Diagnostic.cut(last));
    }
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
