package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;

/** The rules of Scheme source that random programs do not reach. Each value is Guile's. */
class SchemeTest {
  @TempDir Path folder;

  private static Cli.Result run(String source, String jit) {
    return Cli.secd("run", "--notation", "scheme", "--jit", jit, "-e", source.replace("~", "\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          #lang racket~(import (scheme base))~1 2 ¦ 1 2
          (define (f) (abs -1)) (f) (define (abs n) 'mine) (f) ¦ 1 MINE
          (define x 1) (define (f) x) (define y (f)) (define x (+ x 1)) (list x y (f)) ¦ (2 1 2)
          (define (f k) (if k 1 later)) (f #t) (define later (+ 1 1)) (f #f) ¦ 1 2
          (define (f) 1) (define y (map (lambda (k) (f)) '(1))) (define (f) 2) y ¦ (1)
          (define a (if #t 1 b)) (define b 2) a ¦ 1
          (define (compose f g) (lambda (x) (f (g x)))) (define (ev? n) (if (= n 0) #t (od? (- n 1)))) (define od? (compose not ev?)) (ev? 4) ¦ #T
          (define (call t) (t)) (define (f) 1) (define (g k) (if k x 5)) (define x (call (lambda () (g #f)))) (g #t) ¦ 5
          (define ones (cons 1 (delay ones))) (car (force (cdr ones))) ¦ 1
          (let nil ((k 3)) (if (= k 0) 'done (nil (- k 1)))) ¦ DONE
          (define (f lambda) (define (g) lambda) (g)) (f 3) ¦ 3
          (define (Car x) 0) (list (car '(1)) (Car '(1)) (CAR '(1))) ¦ (1 0 0)
          (list (<) (< 1) (expt -1 -3) (expt 0 0) (gcd) (/ -1) (add1 (sub1 0)) (eq? (list 1) (list 1))) ¦ (#T #T -1 1 0 -1 0 #F)
          (if car 1 2) (define (f) 1) (and f 2) ¦ 1 2
          """)
  void givesSchemesValuesAndNoMessage(String source, String values) {
    for (String jit : List.of("never", "always")) {
      Cli.Result result = run(source, jit);
      assertThat(result.err()).isEmpty();
      assertThat(result.out().strip().replace('\n', ' ')).isEqualTo(values);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          (eq? 'a 'A) ¦ 1:10: warning: A and a are one symbol
          (null? 'nil) ¦ 1:9: warning: the symbol nil
          (let ((p (cons 1 2))) (eq? p p)) ¦ 1:23: warning: eq? is given one pair
          (let ((p (list 1))) (list (memq p (list p)))) ¦ 1:27: warning: eq? is given one pair
          (eq? car car) ¦ warning: eq? is given one procedure
          (let ((p (delay (list 1)))) (eq? (force p) (force p))) ¦ warning: eq? is given one pair
          (pair? (lambda () 1)) ¦ 1:1: warning: pair? is given a procedure
          (pair? (delay 1)) ¦ warning: pair? is given a promise
          (let* ((p (delay 1)) (x (force p))) (number? p)) ¦ 1:37: warning: a promise may be tested
          (define (f) (f)) (equal? (list f) (list f)) ¦ warning: a procedure is met within data
          (define (h) 1) (define (g) (h)) (define k g) (define (h) 2) (k) ¦ 1:29: warning: a procedure within the value of K may keep the old H
          (define k (car (list (lambda () (abs 1))))) (define (abs n) 2) (k) ¦ may keep the old ABS
          (define k (car (list (lambda () (+ 1 1))))) (define (+ a b) 0) (k) ¦ may keep the old +
          """)
  void warnsAtThePlaceOnBothTiers(String source, String warning) {
    Cli.Result result = run(source, "never");
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains(warning);
    assertThat(run(source, "always")).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      quoteCharacter = '`',
      textBlock =
          """
          1 (define x (car '())) 2 ¦ 1 ¦ needs a pair
          (f) (define (f) 1) 2 ¦ ¦ used before its definition
          (define (f) (define a 1) (define a 2) a) (f) ¦ ¦ bound twice
          (/ 7 2) ¦ ¦ write quotient for (/ 7 2)
          (error 'who "No (such) Key; \\"x\\"." 7 '(a)) ¦ ¦ error: WHO No (such) Key; "x". 7 (A)
          (apply error '(a 1)) ¦ ¦ error: A 1
          (list "text") ¦ ¦ a string is outside
          '(a "text") ¦ ¦ a string is outside
          (error "open ¦ ¦ no closing
          (define (f) 1) ¦ ¦ --lib
          (%fold + 0 '()) ¦ ¦ not defined
          (procedure? car) ¦ ¦ procedure? is outside
          (case 1 (1 2)) ¦ ¦ a clause of case
          """)
  void refusesOrFaults(String source, String printed, String message) {
    Cli.Result result = run(source, "auto");
    assertThat(result.out().strip()).isEqualTo(printed == null ? "" : printed);
    assertThat(result.err()).contains(message);
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void whatCompilesOneRunTakesTheLastExpressionAndCanBeReadAgain() {
    Path code = folder.resolve("p.secd");
    Cli.secd(
        "compile",
        "--notation",
        "scheme",
        "-o",
        code,
        "-e",
        "(define x 1) (car x) (error \"Stop (here).\" x) (define x 2)");
    assertThat(Cli.secd("run", code).err()).contains("error: Stop (here). 1");
  }

  @Test
  void thePromptAndALibraryGiveAFilesAnswers() throws IOException {
    String defines =
        "(define early (+ x 1))\n"
            + "(define x 1)\n"
            + "(define bad (car 0))\n"
            + "(define y (+ x 1))\n"
            + "(define (f) x)\n"
            + "(define x (* x 10))\n"
            + "(define X 5)\n";
    String expression = "(list early x X y (f))";
    Path saved = folder.resolve("saved.lsp");
    assertThat(
            Cli.secdWithInput(
                    defines + expression + "\n:save " + saved + "\n",
                    "repl",
                    "--notation",
                    "scheme")
                .out())
        .contains("(2 10 5 2 10)");
    assertThat(Cli.secd("run", "--notation", "scheme", "--lib", saved, "-e", expression).out())
        .isEqualTo("(2 10 5 2 10)\n");
  }

  @Test
  void aSnapshotKeepsWhatIsToBeWarnedOf() {
    Path snapshot = folder.resolve("s.json");
    Cli.secd(
        "snapshot",
        "--notation",
        "scheme",
        "--at",
        1,
        "-o",
        snapshot,
        "-e",
        "(let ((p (list 1))) (eq? p p))");
    assertThat(Cli.secd("resume", snapshot).err()).contains("eq? is given one pair");
  }
}
