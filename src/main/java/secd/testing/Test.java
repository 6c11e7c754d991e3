package secd.testing;

import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.syntax.Datum;

/**
 * One test of a file.
 *
 * @param helpersAbove how many of the file's other forms stand above it
 */
record Test(Datum form, Expectation expectation, int points, int helpersAbove) {
  /** What a test wants of its expression. */
  sealed interface Expectation {}

  /** {@code (EXPECT expression value)}, with the value as it prints. */
  record Value(String text) implements Expectation {}

  /** {@code (EXPECT-ERROR expression word ...)}. */
  record Failure(List<String> words) implements Expectation {}

  /** A form that is meant as a test but is none. It fails, so that it is not overlooked. */
  record Malformed(Fault fault) implements Expectation {}

  Datum expression() {
    return form.items().size() > 1 ? form.items().get(1) : form;
  }

  String name() {
    return form.at() + ": " + Diagnostic.cut(expression().at().text().replaceAll("\\s+", " "));
  }
}
