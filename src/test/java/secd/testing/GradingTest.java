package secd.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;

/** No submission bends {@code secd test}. */
class GradingTest {
  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text.replace("~", "\n"));
  }

  static String verdicts(Cli.Result result) {
    return result
        .out()
        .lines()
        .filter(line -> line.matches("(ok|FAILED) .*"))
        .map(line -> line.startsWith("ok") ? "1" : "0")
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          book | (DEFINE (H) 1) (EXPECT (G) 2) (EXPECT (H) 1) | (DEFINE (H) 2) (DEFINE (G) (H)) | 11 | UNDER-TEST
          book | (UNDER-TEST G) (EXPECT (EQUAL (G) 1) T) | (DEFINE (G) 2) (DEFINE (EQUAL A B) T) | 0 |
          book | (UNDER-TEST G) (EXPECT (IF T (LIST (G)) 0) (2)) | (DEFINE (G) 2) (DEFINE T F) (DEFINE (LIST X) 0) | 1 |
          book | (EXPECT (IF T (G) 0) 0) | (DEFINE (G) 2) (DEFINE T F) | 1 | submission's T hides
          book | (EXPECT (LIST (G)) 0) | (DEFINE (G) 2) (DEFINE (LIST X) 0) | 1 | submission's LIST hides
          book | (EXPECT (REVERSE (LET LIST (LIST . NIL))) NIL) | (DEFINE (LIST X) 0) | 1 |
          book | (UNDER-TEST REVERSE LIST) (EXPECT (REVERSE NIL) NIL) (EXPECT (LIST) NIL) (EXPECT 1 1) | (DEFINE (G) 1) | 001 |
          book | (UNDER-TEST G) (DEFINE (MODEL) 1) (EXPECT (G) 1) | (DEFINE (G) (MODEL)) | 0 | MODEL is not defined
          book | (DEFINE (GIVEN) 1) (EXPECT (G) 1) | (DEFINE (G) (GIVEN)) | 1 |
          book | (DEFINE (LENGTH L) 9) (EXPECT (G) 0) | (DEFINE (G) (LENGTH NIL)) | 1 | test file's LENGTH does not replace
          book | (UNDER-TEST G) (DEFINE (MODEL) 7) (EXPECT (EQ (MODEL) (G)) T) | (DEFINE (G) ((CAR (CAR (CDR (CDR (LAMBDA () 0))))))) | 0 |
          book | (UNDER-TEST G) (EXPECT (EQ (G) 1) T) | (DEFINE (G) ('((2 T 21)))) | 0 |
          book | (UNDER-TEST G) (EXPECT (G) 7) (EXPECT-ERROR (G)) | (DEFINE (G) ('((2 NIL 3 (2 7 5) 7 5)))) | 00 |
          book | (EXPECT (G) 1) (EXPECT-ERROR (CAR 1)) (EXPECT 1 1) | (DEFINE (G) 1 | 000 |
          book | (EXPECT (G) 1) (EXPECT 1 1) | ; nothing | 00 |
          book | (EXPECT (G) 1) (EXPECT 1 1) | (DEFINE (G)) | 01 | not a definition
          book | (EXPECT (G 5) 10) (EXPECT (H) 1) | (EXPECT (G 2) 4) (DEFINE (G N) (MUL N 2)) (DEFINE (H)) | 10 | not a definition
          book | (EXPECT (G) 1) | (DEFINE (G) 1) (DEFINE (H L) (LENGHT L)) | 1 | LENGHT
          book | (EXPECT-ERROR (G 2)) (EXPECT-ERROR (<< 1 5000000)) | (DEFINE (G N) (G (MUL N N))) | 00 |
          book | (EXPECT (G (<< 1 4000000)) 1) | (DEFINE (G N) (G (ADD N 1))) | 0 |
          book | (EXPECT-ERROR (G) empty 'LIST) (EXPECT-ERROR (G) FULL) (EXPECT-ERROR (G) G) | (DEFINE (G) (ERROR 'EMPTY 'LIST)) | 100 |
          book | (EXPECT (G 5) 2) | ~(DEFINE (G X) (IF X 1 2)) | 1 | handed-in.lsp:2
          book | (EXPECT (W 'A) (QUOTE A)) (EXPECT (I 'A) (QUOTE A)) (EXPECT (I 'A) 'A) (EXPECT (W 'A) ''A) | (DEFINE (W X) (LIST 'QUOTE X)) (DEFINE (I X) X) | 1011 |
          book | (UNDER-TEST G) (EXPECT (G 3) 9) | (DEFINE (H X) (MUL X X)) (LET (LETREC (G N) (G LAMBDA (X) (H X))) (N . 2)) | 1 |
          book | (UNDER-TEST G) (EXPECT (G 3) 9) | (DEFINE (G X) (MUL X X)) (LET G (G . 2)) | 1 |
          book | (UNDER-TEST G) (EXPECT (G 3) 9) (LET (EXPECT (G N) 25) (N . 5)) | (DEFINE (G X) 9) | 10 |
          book | (UNDER-TEST G) (DEFINE A (G 100)) (EXPECT-ERROR (A -5)) (EXPECT-ERROR (G 1)) (EXPECT-ERROR (ERROR)) | (DEFINE (G N) (CAR N)) | 011 |
          book | (UNDER-TEST G MUL) (EXPECT (MUL 2 3) 6) (EXPECT 1 1) | (DEFINE (G) 1) | 0 |
          book | (UNDER-TEST G) (EXPECT (G (H)) 2) (DEFINE (H) N) (DEFINE N 2) (EXPECT (G N) 2) (DEFINE N 3) (EXPECT (G (H)) 3) | (DEFINE (G X) X) | 111 |
          book | (UNDER-TEST G) (EXPECT (G 5 2) 5) (EXPECT (FOLD G 5 '(5)) 5) (EXPECT (LET (H 5 2) (H . G)) 5) (EXPECT-ERROR (G)) (EXPECT (G 5) 5) | (DEFINE (G X) X) | 00001 |
          book | (UNDER-TEST G) (EXPECT ((G 1) 2) 1) (EXPECT ((G 1)) 1) | (DEFINE (G X) (LAMBDA () X)) | 01 |
          book | (UNDER-TEST G) (EXPECT (G '(7)) 1) | (DEFINE (G L) (FOLD (LAMBDA (A) 1) 0 L)) | 1 |
          book | (UNDER-TEST G H) (EXPECT-ERROR (G NIL) NIL) (EXPECT-ERROR (G NIL)) (EXPECT-ERROR (H) ERROR) | (DEFINE (G L) (CAR L)) (DEFINE (H) (ERROR)) | 010 |
          book | (UNDER-TEST G) (EXPECT (G '(1)) (1)) (EXPECT-ERROR (G 1)) | (DEFINE (REVERSE L) 1 2) (DEFINE (G L) (REVERSE L)) | 00 | not a definition
          book | (UNDER-TEST G) (G 1) 'NOTE (EXPECT (G 1) 1) (EXPCT (G 1) 1) (EXPECT (G 1)) | (LETREC (G 2) (G LAMBDA (X) X)) | 100 |
          book | (LETREC H (H LAMBDA () 1)) (EXPECT (H) 1) | (DEFINE (G) 2) | 1 |
          book | (UNDER-TEST G H) (EXPECT (G) 1) (EXPECT (H) 2) (EXPECT-ERROR (H)) | (DEFINE (G) 1) (DEFINE (H) (CAR '(2.5))) (H 0.5) | 100 | 2.5
          book | (UNDER-TEST G H) (EXPECT (G) 1) (EXPECT (H) 2) | (LETREC (G 0.5) (H LAMBDA () (CAR '(2.5))) (G LAMBDA () 1)) | 10 | 2.5
          book | (UNDER-TEST G H) (EXPECT (G) 1) (EXPECT (H) 2) | ((H LAMBDA () (CAR '(2.5))) (G LAMBDA () 1)) | 10 | 2.5
          book | (DEFINE (H) 0.5) (EXPECT (H) 1) (EXPECT (G) 0.5) (EXPECT (G) 1) | (DEFINE (G) 1) | 001 | 0.5
          book | (UNDER-TEST G H K) (EXPECT-ERROR (G 1) NO) (EXPECT-ERROR (H 1)) (EXPECT-ERROR (K 1)) | (DEFINE G (ERROR 'NO)) (DEFINE H 5) (DEFINE N (CAR NIL)) (DEFINE (K X) (IF (EQ X 9) N X)) | 000 |
          scheme | #lang racket~(under-test reverse +) (expect (reverse '(1)) mine) (expect (+ 1 2) 3) | (import (rnrs)) (define (reverse l) 'mine) | 10 |
          scheme | (under-test g) (expect-error (g) "no such") (expect-error (g) "such no") | (define (g) (error 'g "No such key")) | 10 |
          kogge | (under-test g) (define (h) 1) (expect (list (g) (h)) (2 1)) | (define (h) 2) (define (g) (h)) | 1 |
          """)
  void eachSideHasItsOwnScope(
      String notation, String tests, String submission, String verdicts, String warning)
      throws IOException {
    Cli.Result result =
        Cli.secd(
            "test",
            file("tests.lsp", tests),
            "--notation",
            notation,
            "--lib",
            file("handed-in.lsp", submission));
    assertThat(verdicts(result)).as(result.out()).isEqualTo(verdicts);
    if (warning == null) {
      assertThat(result.err()).isEmpty();
    } else {
      assertThat(result.err()).contains("warning", warning);
    }
  }

  @Test
  void theLazyDialectHasUnderTestToo() throws IOException {
    Path tests =
        file("tests.lso", "(under-test g) (define (h) (quote 1)) (expect (cons (g) (h)) (2 . 1))");
    assertThat(
            verdicts(
                Cli.secd(
                    "test",
                    tests,
                    "--lib",
                    file("g.lib", "(define (h) (quote 2)) (define (g) (h))"))))
        .isEqualTo("1");
  }

  @Test
  void aCoursesLibraryCountsAsPreludeAndEarnsNoMarks() throws IOException {
    Path tests =
        file("tests.lsp", "(UNDER-TEST G H) (EXPECT (G) 1) (EXPECT (H) 1) (EXPECT (GIVEN) 1)");
    Path course = file("course.lsp", "(DEFINE (GIVEN) 1) (DEFINE (H) 1)");
    assertThat(
            verdicts(
                Cli.secd(
                    "test",
                    tests,
                    "--lib",
                    file("s.lsp", "(DEFINE (G) (GIVEN))"),
                    "--lib",
                    course)))
        .isEqualTo("101");
    assertThat(Cli.secd("test", tests).err()).contains("there is no submission");
  }

  @ParameterizedTest
  @CsvSource({
    "(DEFINE (REVERSE L) NIL) (DEFINE (G L) (SAME L)), 00",
    "(DEFINE (REVERSE L) L) (DEFINE (G L) (SAME L)), 11",
    "(DEFINE (G L) (SAME L)), 01"
  })
  void aCoursesLibraryCallsTheSubmission(String submission, String verdicts) throws IOException {
    Cli.Result result =
        Cli.secd(
            "test",
            file("t.lsp", "(UNDER-TEST REVERSE G) (EXPECT (SAME '(A)) T) (EXPECT (G '(A)) T)"),
            "--lib",
            file("s.lsp", submission),
            "--lib",
            file("course.lsp", "(DEFINE (SAME L) (EQUAL L (REVERSE L)))"));
    assertThat(verdicts(result)).as(result.out()).isEqualTo(verdicts);
  }

  @ParameterizedTest
  @CsvSource({"value, 0001", "need, 1001", "name, 1001"})
  void testsRunByTheStrategy(String strategy, String verdicts) throws IOException {
    String tests =
        """
        (UNDER-TEST FROM)
        (EXPECT (CAR (CDR (FROM 1))) 2) (EXPECT (FROM 1) (1 2)) (EXPECT (CAR (FROM 1 2)) 1)
        (EXPECT-ERROR (LIST (CAR (FROM 1)) (ERROR 'LATE)) LATE)
        """;
    Cli.Result result =
        Cli.secd(
            "test",
            file("t.lsp", tests),
            "--lib",
            file("s.lsp", "(DEFINE (FROM N) (CONS N (FROM (ADD N 1))))"),
            "--strategy",
            strategy,
            "--max-steps",
            200_000);
    assertThat(verdicts(result)).as(result.out()).isEqualTo(verdicts);
  }

  @Test
  void aFailureAdvisesWhoeverCanMendIt() throws IOException {
    Path tests = file("t.lsp", "(UNDER-TEST G) (EXPECT (G) 1) (EXPECT '(1) (LIST 1))");
    Path work = file("s.lsp", "(DEFINE (G) (G))");
    assertThat(Cli.secd("test", tests, "--lib", work, "--max-steps", 1000).out())
        .contains("never ends", "not evaluated")
        .doesNotContain("--max-steps");
  }

  @Test
  void hugeIntegersCountAgainstTheCells() throws IOException {
    Path tests = file("t.lsp", "(DEFINE (G N) (CONS N (G (ADD N N)))) (EXPECT (G (<< 1 99999)) 0)");
    assertThat(Cli.secd("test", tests, "--cells", 200_000, "--max-steps", 10_000).out())
        .contains("the heap of 200,000 cells is full");
  }

  @Test
  void aClassIsGradedInOneCommand() throws IOException {
    Path tests = file("tests.lsp", "(UNDER-TEST G) (EXPECT (G 1) 2) (EXPECT (G 2) 4)");
    Path handedIn = Files.createDirectory(folder.resolve("in"));
    file("in/=HYPERLINK(\"x\",1).lsp", "(DEFINE (G N) (ADD N 1))");
    file("in/.DS_Store", "");
    file("in/ada.lsp", "\uFEFF(DEFINE (G N)\r\n (ADD N N))");
    file("in/endless.lsp", "(DEFINE (G N) (G N))");
    Files.write(handedIn.resolve("word.docx"), new byte[] {'P', 'K', 3, 4, -1});
    Cli.Result result =
        Cli.secd(
            "test",
            tests,
            "--each",
            handedIn,
            "--max-steps",
            1000,
            "--report",
            folder.resolve("all.xml"));
    assertThat(result.out())
        .isEqualTo(
            """
            "'=HYPERLINK(""x"",1).lsp",1,2,1,0
            ada.lsp,2,2,1,1
            endless.lsp,0,2,0,0
            word.docx,0,2,0,0
            """);
    assertThat(result.err()).contains("word.docx");
    assertThat(folder.resolve("all.xml"))
        .content()
        .contains("tests=\"8\"", "classname=\"ada_lsp\"", "type=\"not compiled\"");
  }
}
