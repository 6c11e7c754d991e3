package secd.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.isa.Notations;

/** The rules of Scheme source that random programs do not reach. A ~ stands for a line end. */
class SchemeTest {
  @TempDir Path folder;

  private static Cli.Result run(String source, String... flags) {
    return Cli.secd(
        "run",
        "--notation",
        "scheme",
        flags.length == 0 ? "--jit=auto" : flags[0],
        "-e",
        source.replace("~", "\n"));
  }

  private static String lines(String output) {
    return output.strip().replace('\n', '~');
  }

  @ParameterizedTest
  @CsvFileSource(
      resources = "values.txt",
      delimiterString = " ¦ ",
      quoteCharacter = '¤',
      maxCharsPerColumn = 2000)
  void givesSchemesValuesOnBothTiersAndFromSavedCode(String source, String values)
      throws IOException {
    for (String flag : List.of("--gc-stress", "--jit=always")) {
      Cli.Result result = run(source, flag);
      assertThat(result.err()).isEmpty();
      assertThat(lines(result.out())).isEqualTo(values);
    }
    String code =
        Cli.secd("compile", "--notation", "scheme", "-e", source.replace("~", "\n")).out();
    assertThat(lines(Cli.secd("run", Files.writeString(folder.resolve("p.secd"), code)).out()))
        .isEqualTo(values);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "faults.txt", delimiterString = " ¦ ", quoteCharacter = '¤')
  void failsAtThePlaceAfterItsOutput(String source, String printed, String message) {
    Cli.Result result = run(source);
    assertThat(lines(result.out())).isEqualTo(printed.equals("-") ? "" : printed);
    assertThat(result.err()).contains(message).doesNotContain("Exception");
    assertThat(result.status()).isEqualTo(1);
  }

  /** Each definition is expanded only when it is used, so this uses them all. */
  @Test
  void everyProcedureOfTheLibraryCompilesWithoutAWarning() {
    int procedures = 0;
    for (String name : SchemeCompiler.vocabulary(Notations.named("scheme"))) {
      Cli.Result result = run("(vector) (procedure? " + name + ")");
      if (!result.err().contains(", not a value")
          && !List.of("null", "load", "import", "use-modules", "provide").contains(name)) {
        assertThat(result.err()).as(name).isEmpty();
        procedures += result.out().endsWith("#t\n") ? 1 : 0;
      }
    }
    assertThat(procedures).isGreaterThan(250);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          (define (fact n) (if (= n 0) 1 (* n (fact (- n 1))))) (fact 3) ¦ (DUM NIL LDF (LD (0 . 0) LDC 0 = SEL (LDC 1 JOIN) (LD (0 . 0) NIL LD (0 . 0) LDC 1 - CONS LD (1 . 0) AP * JOIN) RTN) CONS LDF (NIL LDC 3 CONS LD (0 . 0) AP RTN) RAP STOP)
          ((lambda (f) (f 1)) (lambda (x) (or x 2))) ¦ (NIL LDF (LD (0 . 0) SEL (LD (0 . 0) JOIN) (LDC 2 JOIN) RTN) CONS LDF (NIL LDC 1 CONS LD (0 . 0) AP RTN) AP STOP)
          (force (delay (cons 1 2))) ¦ (LDE (LDC 2 LDC 1 CONS UPD) AP0 STOP)
          (= (car '(a)) 1) ¦ (LDC (a) CAR LDC 1 NUM= STOP)
          (let ((x 1)) (set! x 2) x) ¦ (NIL LDC 1 CONS LDF (LDC 2 ST (0 . 0) POP LD (0 . 0) RTN) AP STOP)
          (cons (display 1) (display 2)) ¦ (LDC 1 DISPLAY LDC 2 DISPLAY SWAP CONS STOP)
          """)
  void usesTheBooksInstructionsWhereverTheyWillDo(String source, String code) {
    assertThat(Cli.secd("compile", "--bare", "--notation", "scheme", "-e", source).out())
        .isEqualTo(code + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          kogge ¦ (list 'a '() 'nil #f "Text" 1.5 (string->symbol "b") (if 0 1 2) T) ¦ (A NIL NIL F "Text" 1.5 B 2 T)
          kogge ¦ (define n 0) (define (next!) (set! n (+ n 1)) n) (list (- (next!) (next!)) (< (next!) (next!))) ¦ (-1 T)
          kogge0 ¦ (define (f) 1) (let ((s (cons 1 (delay '(2))))) (force (cdr s)) (list f s)) ¦ (#<F> (1 2))
          """)
  void aCoursesNotationHasTheSameLanguageWithItsOwnSymbols(
      String notation, String source, String value) {
    assertThat(Cli.secd("run", "--notation", notation, "-e", source))
        .isEqualTo(new Cli.Result(0, value + "\n", ""));
  }

  @Test
  void argumentsGoToTheLastExpressionAndMayBeAnyData() throws IOException {
    Path file =
        write(
            "p.scm",
            "(display 0) (lambda (n s) (list (= n 2) (equal? s \"a\") (twice n))) (define (twice n)"
                + " (* 2 n))");

    assertThat(Cli.secd("run", file, "2.0", "\"a\"").out()).isEqualTo("0(#t #t 4.0)\n");
    assertThat(Cli.secd("run", file, "1", "2", "3").err())
        .contains("takes 2 arguments but is given 3");
  }

  @Test
  void loadReadsRelativeToTheFileThatLoadsAndShowsNoValues() throws IOException {
    write("lib/macros.scm", "(define-syntax inc! (syntax-rules () ((_ x) (set! x (+ x 1)))))");
    write("lib/tools.scm", "(load \"macros.scm\") (define n 1) (display \"loaded \") 7");

    assertThat(Cli.secd("run", write("p.scm", "(load \"lib/tools.scm\") (inc! n) n")).out())
        .isEqualTo("loaded 2\n");
    assertThat(Cli.secd("run", write("self.scm", "(load \"self.scm\")")).err())
        .contains("self.scm:1:1: error: self.scm loads itself");
    assertThat(Cli.secd("run", write("none.scm", "\n(load \"gone.scm\")")).err())
        .contains("none.scm:2:7: error: cannot read");
  }

  @Test
  void aLibraryGivesItsDefinitionsAndTheStepsThatChangeTheirState() throws IOException {
    Path library =
        write(
            "lib.scm",
            """
            (define table '())
            (define (put! key) (set! table (cons key table)))
            (define-syntax twice (syntax-rules () ((_ e) (begin e e))))
            (define (broken) (let))
            (define old-abs abs)
            (define (abs n) (list (old-abs n)))
            (put! 'a)
            (display (car '()))
            """);

    assertThat(
            Cli.secd(
                "run",
                "--notation",
                "scheme",
                "--lib",
                library,
                "-e",
                "(twice (put! (abs -1))) table"))
        .isEqualTo(new Cli.Result(0, "((1) (1) a)\n", ""));
    assertThat(Cli.secd("run", "--notation", "scheme", "--lib", library, "-e", "(broken)").err())
        .contains("lib.scm:4:18: error: this let");
  }

  @Test
  void aLibraryMayWrapTheDefinitionOfAnother() throws IOException {
    Path wrapper = write("a.scm", "(define old size) (define (size l) (list (old l)))");
    Path base = write("b.scm", "(define size (let ((n 1)) (lambda (l) n)))");

    assertThat(Cli.secd("run", "--lib", wrapper, "--lib", base, "-e", "(size 0)"))
        .isEqualTo(new Cli.Result(0, "(1)\n", ""));
  }

  @Test
  void noOutputReplacesAFileThatIsLoaded() throws IOException {
    Path loaded = write("tools.inc", "(define (f) 1)");

    assertThat(Cli.secd("compile", write("p.scm", "(load \"tools.inc\") (f)"), "-o", loaded).err())
        .contains("it is an input");
    assertThat(loaded).hasContent("(define (f) 1)");
  }

  @Test
  void elementsCountAgainstTheHeapAndAreCollected() {
    String churn =
        "(do ((i 0 (+ i 1))) ((= i 200) 'done) (make-vector 3000 (make-string 3000 #\\a)))";

    assertThat(run(churn, "--cells=10000").out()).isEqualTo("done\n");
    assertThat(run("(list (make-vector 6000 0) (make-string 6000 #\\a))", "--cells=10000").err())
        .contains("out of memory");
  }

  @Test
  void longFormsAndManyDefinitionsCompile() throws IOException {
    String clauses =
        IntStream.range(0, 3000)
            .mapToObj(i -> "((= n " + i + ") " + -i + ")")
            .collect(Collectors.joining());
    String file = "(define n 0)" + "(define n (+ n 1))".repeat(2999) + "(cond " + clauses + ")";

    assertThat(Cli.secd("run", write("long.scm", file)).out()).isEqualTo("-2999\n");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
