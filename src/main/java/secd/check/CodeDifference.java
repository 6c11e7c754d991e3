package secd.check;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.ObjectCode;
import secd.view.CodeText;
import secd.view.CodeText.Item;

/**
 * Where someone's object code first departs from the compiler's. Spelling makes no difference.
 *
 * @param number counts the instructions as they are written, from 1
 * @param at the place of their instruction, or of the last one in a list that ends too soon
 */
public record CodeDifference(int number, String theirs, String ours, @Nullable Position at) {
  private static final int CONTEXT = 30;

  /** Empty if the two are the same code. */
  public static Optional<CodeDifference> between(ObjectCode ours, ObjectCode theirs) {
    List<Item> wanted = CodeText.items(ours);
    List<Item> given = CodeText.items(theirs);
    int number = 1;
    for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
      Item our = wanted.get(i);
      Item their = given.get(i);
      if ((our.decoded() == null) != (their.decoded() == null)
          || !our.text().equals(their.text())) {
        return Optional.of(
            new CodeDifference(
                number,
                excerpt(their.text(), our.text()),
                excerpt(our.text(), their.text()),
                their.at()));
      }
      number += our.decoded() == null ? 0 : 1;
    }
    return Optional.empty();
  }

  /** A long constant is shown from just before the place where it differs. */
  private static String excerpt(String text, String other) {
    int same = 0;
    while (same < Math.min(text.length(), other.length())
        && text.charAt(same) == other.charAt(same)) {
      same++;
    }
    return Diagnostic.cut(same > 2 * CONTEXT ? "…" + text.substring(same - CONTEXT) : text);
  }

  @Override
  public String toString() {
    return "instruction " + number + " is " + theirs + ", where secd has " + ours;
  }
}
