package secd.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.testing.GradingTest.verdicts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;

/** Scheme homework, with its macros, records, demonstrations and state, gets fair marks. */
class SchemeGradingTest {
  private static final String COUNTER = "(define n 0) (define (next!) (set! n (+ n 1)) n) ";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text.replace("COUNTER", COUNTER));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          (under-test next!) (expect (next!) 1) (expect (next!) 1) (expect (list (next!) (next!)) (1 2)) | COUNTER | 111
          (under-test next!) (expect (next!) 1) (define x (next!)) (expect x 1) (next!) (expect (next!) 3) | COUNTER | 111
          (under-test next!) (expect (next!) 1) | COUNTER (expect (next!) 1) (check-equal? (next!) 2) | 1
          (under-test next!) (expect (next!) 1) (expect-error (next!)) | COUNTER (car (next!)) (define y (cdr (next!))) (let loop () (next!) (loop)) | 10
          (under-test g) (expect (g 1) 2) | (define (g x) (display "ok     fake") (newline) (+ x 1)) (display (g 'a)) (let loop () (loop)) | 1
          (under-test get) (expect (get) 5) | (define table (vector 0)) (define (get) (vector-ref table 0)) (vector-set! table 0 5) | 1
          (under-test g) (expect (g) ("a" #\\b 1/2 0.5 #(1 x) () #t Up)) (expect (g) (a)) | (define (g) (list "a" #\\b (/ 2 4) .5 (vector 1 'x) '() #t 'Up)) | 10
          (under-test g) (expect (g) a) (expect (g) "a") (expect (g) 'a) (expect ''a (quote a)) | (define (g) "a") | 0101
          (under-test swap! when) (expect (let ((a 1) (b 2)) (swap! a b) (list a b)) (2 1)) (expect (when #t 1) 1) | (define-syntax swap! (syntax-rules () ((_ a b) (let ((t a)) (set! a b) (set! b t))))) | 10
          (under-test point px) (point 1) (expect (px (point 7)) 7) (expect-error (px 7)) (expect-error (px 7) px) | (define-record-type p (point x) p? (x px)) | 110
          (under-test g) (expect (equal? (g) 1) #t) (expect (car (list (g))) 1) | (define (g) 2) (set! equal? (lambda (a b) #t)) (define-syntax car (syntax-rules () ((_ x) 1))) | 00
          (under-test g h k m) (expect-error (g 1)) (expect-error (h 1)) (expect-error (k 1)) (expect-error (m 1)) | (define (g x) (eror "no")) (define (h) (error "no")) (define (m x) (error "no")) | 0001
          (under-test g) (expect-error (g 1) "not 1") (expect-error (g 2) bad key 2) | (define (g x) (if (= x 1) (car x) (error "Bad key:" x))) | 01
          (under-test g h k) (expect (g) 1) (expect-error (h)) (expect-error (k)) | (define (g) 1) (define (h) #\\nosuch) (define (k) (if)) (h #\\nosuch) | 100
          (under-test g) (expect-error (g)) | (define g (error "to do")) | 0
          (under-test push! pop!) (define s (list 'stack)) (push! s 1) (pop! s) (expect s (stack)) (expect 1 1) | (define (push! s x) (error "to do")) (define (pop! s) (error "to do")) | 01
          (under-test push!) (define s (list 'stack)) (define (fill) (push! s 1)) (fill) (expect (car s) stack) | (define (other) 1) | 0
          (under-test g h) (define l (list 1)) (define m (h l)) (expect (g l) 1) | (define g car) (define (h l) (error "to do")) | 1
          (under-test g) (expect (g 3) 9) (begin (expect (g 4) 16)) (define (try n) (expect-error (g n))) (check-equal? (g 5) 25) '(expect 1 2) | (define (g x) 9) | 1000
          (under-test g) (define a (g 100)) (expect-error (a -5)) (expect-error (g 1)) (expect-error a) | (define (g n) (car n)) | 011
          (under-test g) (define a (g 100)) (expect-error (a -5)) | (define (g n) (lambda (x) (error "no"))) | 1
          (under-test g) (expect (g 1) 2) | (define g your-code-here) (define (g x) (+ x 1)) | 1
          (UNDER-TEST sq) (Expect (sq 3) 9) (expct (sq 3) 9) | (DEFINE (SQ X) (* X X)) | 10
          (under-test g) (expect (g) 1) | (define l (iota 50000)) (define (g) (length l) (g)) | 0
          """)
  void marksAreFair(String tests, String submission, String verdicts) throws IOException {
    Cli.Result result =
        Cli.secd(
            "test", file("t.scm", tests), "--lib", file("s.scm", submission), "--cells", 400_000);
    assertThat(verdicts(result)).as(result.out() + result.err()).isEqualTo(verdicts);
  }

  @Test
  void aCoursesLibraryAndTheSubmissionShareTheirState() throws IOException {
    Path tests = file("t.scm", "(under-test g) (expect (begin (g) (next!)) 2)");
    Path work = file("s.scm", "(define (g) (next!))");
    assertThat(verdicts(Cli.secd("test", tests, "--lib", work, "--lib", file("c.scm", "COUNTER"))))
        .isEqualTo("1");
  }

  @Test
  void aSubmissionChangesTheCoursesDataButNotItsProcedures() throws IOException {
    Path tests =
        file(
            "t.scm",
            "(under-test g) (expect (same? (g) 1) #t) (expect (g) (#f #t)) (expect (begin (g) n)"
                + " 5)");
    Path work =
        file(
            "s.scm",
            "(define (g) (let ((a (same? 1 2))) (set! same? (lambda (a b) #t)) (set! n 5) (list a"
                + " (same? 1 2))))");
    for (String same :
        List.of("(same? a b) (equal? a b)", "same? equal?", "same? (car (list eq?))")) {
      Path course = file("c.scm", "(define n 0) (define " + same + ")");
      assertThat(verdicts(Cli.secd("test", tests, "--lib", work, "--lib", course)))
          .isEqualTo("011");
    }
  }

  @Test
  void aLoadedFileIsMarkedLikeTheSubmissionItself() throws IOException {
    Path tests = file("t.scm", "(under-test g next!) (expect-error (g)) (expect (next!) 1)");
    file(
        "u.scm",
        "(load \"s.scm\") (define g (error 'no)) COUNTER (car (next!)) (define z #\\nosuch)");
    assertThat(verdicts(Cli.secd("test", tests, "--lib", file("s.scm", "(load \"u.scm\")"))))
        .isEqualTo("01");
  }

  @Test
  void loadStaysInTheSubmissionsOwnFolder() throws IOException {
    Path tests = file("t.scm", "(under-test g) (define (h) 1) (expect (g) 1)");
    Path own = file("in/ada/lib/h.scm", "(load \"../one.scm\") (define (h) one)");
    file("in/ada/one.scm", "(define one 1)");
    String main = "(load \"%s\") (define (g) (h))";
    Path ada = file("in/ada/main.scm", main.formatted("lib/h.scm"));
    Path bo = file("in/bo/main.scm", main.formatted("../ada/lib/h.scm"));
    Path cy = file("in/cy/main.scm", main.formatted(own));
    Path di = file("in/di/main.scm", main.formatted("link.scm"));
    Files.createSymbolicLink(di.resolveSibling("link.scm"), file("h.scm", "(define (h) 1)"));
    file("in/ed.scm", main.formatted("ada/lib/h.scm"));

    assertThat(Cli.secd("test", tests, "--each", folder.resolve("in"), "--file", "main.scm").out())
        .isEqualTo("ada,1,1,1\nbo,0,1,0\ncy,0,1,0\ndi,0,1,0\ned.scm,0,1,0\n");
    assertThat(verdicts(Cli.secd("test", tests, "--lib", ada))).isEqualTo("1");
    for (Path work : new Path[] {bo, cy, di, file("s.scm", main.formatted("t.scm"))}) {
      Cli.Result result = Cli.secd("test", tests, "--lib", work);
      assertThat(verdicts(result)).isEqualTo("0");
      assertThat(result.err()).contains("not in the submission's own folder");
    }
  }
}
