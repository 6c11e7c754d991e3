package secd.rules;

import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.syntax.Datum;

/** What reading a RULE and reading a FORM have in common. */
public final class Written {
  /** Rules and forms are read and run by recursion, which this keeps shallow. */
  private static final int MOST_PAIRS = 500;

  private Written() {}

  /** The text of {@code datum} on one line, without its comments. */
  public static String text(Datum datum) {
    return datum.at().text().replaceAll(";[^\n]*", " ").replaceAll("\\s+", " ");
  }

  /** The x of {@code 'x}; null for anything else. */
  public static @Nullable Datum quoted(Datum datum) {
    return operandOf("QUOTE", datum);
  }

  /** The x of {@code (keyword x)}; null for anything else. */
  public static @Nullable Datum operandOf(String keyword, Datum datum) {
    return datum instanceof Datum.Pair list
            && list.car().is(keyword)
            && list.cdr() instanceof Datum.Pair rest
            && rest.cdr().isNil()
        ? rest.car()
        : null;
  }

  /** Refuses a setting of a notation file that is too large. */
  public static void requireSmall(Datum setting) {
    int pairs = 0;
    for (var waiting = new ArrayDeque<>(List.of(setting)); !waiting.isEmpty(); ) {
      if (waiting.pop() instanceof Datum.Pair pair) {
        waiting.push(pair.car());
        waiting.push(pair.cdr());
        pairs++;
      }
      if (pairs > MOST_PAIRS) {
        throw mistake(
            setting,
            "this is longer than the limit of " + Diagnostic.count(MOST_PAIRS, "item"),
            "split it into several instructions or forms");
      }
    }
  }

  /** Case is ignored, so {@code TEST} cannot mean an instruction where {@code test} is bound. */
  public static void requireOneMeaning(Datum use, Datum binder, Vocabulary vocabulary) {
    String word = use.at().text();
    if (!word.equals(binder.at().text()) && vocabulary.mnemonicOf(word) != null) {
      throw mistake(
          use,
          cite(use)
              + " could be the instruction or your "
              + cite(binder)
              + ", since case is ignored",
          "give " + cite(binder) + " another name");
    }
  }

  /** The fault of a mistake in a notation file. */
  public static Fault mistake(Datum place, String message, String remedy) {
    return new Fault(Fault.Kind.SYNTAX, place.at(), message, remedy);
  }

  /** The text of {@code datum}, cut to fit in a message. */
  public static String cite(Datum datum) {
    return Diagnostic.cut(text(datum));
  }
}
