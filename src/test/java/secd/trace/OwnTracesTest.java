package secd.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;

/**
 * Traces with Scheme's values, a course's rules or a strategy are read back as secd writes them.
 */
class OwnTracesTest {
  private static final String VALUES =
      """
      (define-record-type point (make-point x) point? (x point-x))
      (define v (make-vector 2 1/2))
      (define p (list 'Foo "a|b ... #<c> {d} `e`" #\\( #\\a 2.5 '|x y| (make-point 1)))
      (vector-set! v 0 v)
      (set-car! p v)
      (call/cc (lambda (k) (k (force (delay 1.5)))))
      """;

  private static Cli.Result trace(String theirs, List<String> program, String... options) {
    var words = new ArrayList<>(List.of("trace"));
    words.addAll(program);
    words.addAll(List.of(options));
    return secdWithInput(theirs, words.toArray());
  }

  private static void assertReadBack(List<String> program) {
    for (String format : List.of("markdown", "jsonl")) {
      String own = trace("", program, "--format", format).out();
      String respaced = own.replace("\"s\": \"", "\"s\": \" ").replace("\"e\": \"", "\"e\": \" ");
      Cli.Result result = trace(respaced, program, "--against", "-");

      assertThat(result.out()).as(result.err()).contains("; 0 values left out");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"scheme", "kogge"})
  void schemesValues(String notation) {
    assertReadBack(List.of("--notation", notation, "-e", VALUES));
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "book", "callcc", "exceptions", "j", "tail-call"})
  void aCoursesRules(String example) {
    String path = "lisp-examples/rules/" + example;
    List<String> program = List.of(path + ".lsp", "--notation", path + ".notation", "--to", "150");

    assertReadBack(program);
    assertThat(trace("", program, "--format", "markdown").out()).contains("`rule at step");
    assertThat(trace("", program, "--format", "latex").out()).contains("rule at step");
    assertThat(trace("", program, "--format", "jsonl").out()).contains("\"_rule\": \"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"need", "name"})
  void aStrategy(String strategy) {
    assertReadBack(List.of("--strategy", strategy, "-e", "(LET (CONS X X) (X ADD 1 2))"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "((FOO \"a\" #\\a #(1 2.50) 2/4)); 0",
        "((foo \"a\" #\\a #(1 ...) _)); 0",
        "((foo \"A\" #\\a #(1 2.5) 1/2)); 1",
        "((foo \"a\" #\\A #(1 2.5) 1/2)); 1",
        "((foo \"a\" #\\a #(1) 1/2)); 1",
        "((foo \"a\" #\\a (1 2.5) 1/2)); 1",
        "((foo \"a\" #\\a #(1 2.5) #<unspecified>)); 1",
        "((foo \"...\" #\\a #(1 2.5) 0.5)); 1"
      })
  void onlySymbolsAreComparedWithoutCase(String stack, int status) {
    List<String> program = List.of("--notation", "scheme", "-e", "'(Foo \"a\" #\\a #(1 2.5) 1/2)");
    Cli.Result result = trace("S\n" + stack, program, "--from", "1", "--to", "1", "--against", "-");

    assertThat(result.status()).as(result.err()).isEqualTo(status);
  }

  /** The release 4d6d92e wrote these tables. */
  @ParameterizedTest
  @CsvSource({
    "knot.md, lisp-examples/knot.lsp --to 12",
    "delay.md, @delay.lsp",
    "choice-scheme.md, @choice.scm --notation scheme",
    "choice-kogge.md, @choice.scm --notation kogge"
  })
  void aReleasedTableStillAgrees(String table, String program) {
    String folder = "src/test/resources/secd/trace/";
    List<String> words = List.of(program.replace("@", folder).split(" "));
    Cli.Result result = trace("", words, "--against", folder + table);

    assertThat(result.out()).as(result.err()).contains("; 0 values left out");
  }

  @Test
  void aTableInCapitalsAgreesAndAnIndexNeedsNoSpaces() {
    List<String> program = List.of("--notation", "scheme", "-e", "((lambda (x y) y) 'a 'b)");
    String table =
        secd("trace", "--notation", "scheme", "-e", program.get(3), "--format", "markdown").out();
    String typed =
        table.replaceAll("halted.*", "").toUpperCase(Locale.ROOT).replace("(0 . 1)", "(0.1)");

    assertThat(trace(typed, program, "--against", "-").out()).contains("agree");
  }
}
