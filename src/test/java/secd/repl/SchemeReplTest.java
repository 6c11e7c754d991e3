package secd.repl;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;

/** In Scheme, state lasts from one entry to the next. */
class SchemeReplTest {
  @TempDir Path folder;

  private static Cli.Result repl(String input, Object... options) {
    return secdWithInput(
        input,
        Stream.concat(Stream.of("repl", "--notation", "scheme"), Stream.of(options)).toArray());
  }

  private static List<String> values(Cli.Result result) {
    return result.out().lines().filter(line -> !line.startsWith("defined ")).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--jit=never", "--jit=always", "--gc-stress"})
  void variablesDataAndContinuationsLast(String option) {
    Cli.Result result =
        repl(
            """
            (define (counter) (let ((n 0)) (lambda () (set! n (+ n 1)) n)))
            (define next (counter))
            (define v (vector 'a (string #\\x)))
            (next)
            (vector-set! v 0 (next))
            (define k #f)
            (* 2 (call/cc (lambda (c) (set! k c) 1)))
            (k (next))
            (k 50)
            v
            """,
            option);

    assertThat(result.err()).isEmpty();
    assertThat(values(result)).containsExactly("1", "2", "6", "100", "#(2 \"x\")");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--jit=never", "--jit=always"})
  void aFaultKeepsWhatWasDoneBeforeIt(String option) {
    Cli.Result result =
        repl(
            """
            (define n 0)
            (define (f) (set! n (+ n 1)) (car n))
            (f)
            (define n (f))
            (define (f) (if))
            (define (deep) (+ 1 (deep)))
            (deep)
            (f)
            n
            """,
            option,
            "--cells=20000");

    assertThat(result.err()).contains("not well formed", "out of memory");
    assertThat(values(result)).containsExactly("3");
  }

  @Test
  void aFunctionSeesLaterDefinitionsButTheLibraryDoesNot() {
    Cli.Result result =
        repl(
            """
            (define (f) (list (g) (reverse '(1 2)) (map - '(1 2))))
            (define (g) 'old)
            (f)
            (define (g) 'new)
            (define (reverse l) 'mine)
            (f)
            """);

    assertThat(result.err()).isEmpty();
    assertThat(values(result)).containsExactly("(old (2 1) (-1 -2))", "(new mine (-1 -2))");
  }

  @Test
  void aFunctionSeesALaterDefinitionOfAnOperatorToo() {
    Cli.Result result =
        repl(
            """
            (define (f x) (list (sqrt x) (car '(1))))
            (define (g) (car '(1)))
            (set! g (lambda () 'assigned))
            (f 4)
            (define (sqrt x) 'root)
            (f 4)
            (define (car p) 'first)
            (list (f 4) (g))
            """);

    assertThat(values(result)).containsExactly("(2 1)", "(root 1)", "((root first) assigned)");
  }

  @Test
  void aValueStartsItsOwnLineAndNoValuePrintsNothing() {
    assertThat(repl("(display 1) (begin (display 2) 3) (values) (values 4 5) (if #f #f)").out())
        .isEqualTo("1\n2\n3\n4\n5\n");
  }

  @Test
  void anUnboundNameIsWarnedOfAtItsPlace() {
    assertThat(repl("(define total 1)\n(+ 1 totl)").err())
        .contains("input:2:6: warning: totl is not defined", "the nearest name is total");
  }

  @Test
  void aLoadedFileGivesWhatItGivesWhenRun() throws IOException {
    Files.writeString(folder.resolve("lib.scm"), "(define (twice x) (* 2 x))");
    Path file =
        Files.writeString(
            folder.resolve("main.scm"),
            "(load \"lib.scm\") (define (f) (sqrt 9)) (define (sqrt x) (twice x)) (f)");

    assertThat(values(repl(":load " + file))).containsExactly("18");
    assertThat(secd("run", file).out()).isEqualTo("18\n");
  }

  @Test
  void aLibrarysStateLastsToo() throws IOException {
    Path library =
        Files.writeString(folder.resolve("l.scm"), "(define n 0) (define (up) (set! n (+ n 1)) n)");

    assertThat(values(repl("(up)\n(up)\nn", "--lib", library))).containsExactly("1", "2", "2");
  }

  @Test
  void savedDefinitionsMeanWhatTheyMeant() {
    Path file = folder.resolve("saved.scm");
    repl(
        """
        (define-syntax def (syntax-rules () ((_ name value) (define name value))))
        (define-record-type box (box x) box? (x unbox))
        (define (f) 0)
        (define (f) 1)
        (def early (box (f)))
        (define (f) 2)
        (define broken (car 1))
        """
            + ":save "
            + file);

    assertThat(file).content().doesNotContain("(define (f) 0)", "broken");
    assertThat(values(repl(":load " + file + "\n(list (unbox early) (f))")))
        .containsExactly("(1 2)");
  }

  @Test
  void aTraceRunsTheEntryAndItsCodeDoesNot() {
    String out = repl("(define n 1)\n:code (set! n 2)\nn\n:trace (set! n 3)\nn").out();

    assertThat(out).containsSubsequence("LDC 2", "ST (1 . 0)", "\n1\n", "ST set n to 3", "\n3\n");
  }

  @Test
  void aPlainExpressionHasTheTraceThatItHasInAFile() {
    assertThat(repl("(define n 1)\n:trace (+ 1 2)").out())
        .endsWith(secd("trace", "--notation", "scheme", "-e", "(+ 1 2)").out());
  }
}
