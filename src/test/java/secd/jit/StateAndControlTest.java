package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.Programs;

/**
 * Floats, assignment and continuations in translated Scheme, and the cells and steps that they
 * take.
 */
class StateAndControlTest {
  private static TieredRun finished(String source, int cells, String answer) {
    TieredRun run =
        Runs.prepare(Programs.compile(source, Programs.in("scheme")), Runs.ALWAYS, cells, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo(answer);
    assertThat(run.leftToStepper()).isEmpty();
    assertThat(run.whyRestarted()).isNull();
    return run;
  }

  /** Each makes 100,000 turns in a heap that it never has to collect. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (do ((i 0 (+ i 1)) (x 0.0 (/ (+ x x 1) 2))) ((= i n) (sqrt (* x x)))) | 50000.0
          (do ((i 0 (+ i 1)) (s 0 (do ((j 0 (+ j 1)) (s s (+ s (- i i) 1))) ((= j 2) s)))) ((= i n) s)) | 200000
          (let ((v (make-vector 2 #f))) (do ((i 0 (+ i 1))) ((= i n) v) (vector-set! v 0 (odd? i)))) | #(#t #f)
          (let ((on #f)) (do ((i 0 (+ i 1))) ((= i n) on) (set! on (not on)))) | #f
          """)
  void aLoopTakesNoCellsForWhatStaysWithinIt(String loop, String answer) {
    TieredRun run = finished("(define (f n) " + loop + ") (f 100000)", 100_000, answer);
    assertThat(run.vm().memory().heap().peakInUse()).isLessThan(2000);
    assertThat(run.vm().memory().heap().collections()).isLessThan(2);
    assertThat(run.vm().steps()).isLessThan(200);
  }

  /** The stepper makes one step for each frame that has been spilled. */
  @Test
  void aFrameIsSpilledOnceHoweverOftenItIsCapturedAndNeverByAnEscape() {
    String source =
        """
        (define (dive n k) (if (= n 0) (k 1) (+ 1 (dive (- n 1) k))))
        (define (escapes n) (if (= n 0) 0 (+ (call/cc (lambda (k) (dive 1000 k))) (escapes (- n 1)))))
        (define (deep n) (if (= n 0) (escapes 100) (+ 1 (deep (- n 1)))))
        (deep 5000)
        """;
    assertThat(finished(source, 100_000, "5100").vm().steps()).isBetween(5000L, 6000L);
  }

  @Test
  void aLoopThroughCallCcAndApplyTakesNoSpace() {
    finished(
        "(define (loop n) (if (= n 0) 'done (call/cc (lambda (k) (apply loop (list (- n 1)))))))"
            + " (loop 100000)",
        3000,
        "done");
  }

  @Test
  void aContinuationThatIsEnteredAgainSharesAssignedVariablesAndNoOthers() {
    String source =
        """
        (define again #f)
        (define (capture) (call/cc (lambda (k) (set! again k) 0)))
        (define (f fixed)
          (let ((count 0))
            (let ((next (+ fixed 0.5)) (turn (capture)))
              (set! count (+ count 1))
              (if (< turn 3) (again (+ turn 1)) (list count next)))))
        (f 7)
        """;
    finished(source, 5000, "(4 7.5)");
  }

  @Test
  void aLaterEntryOfTheReplUsesWhatAnEarlierOneHasMade() {
    String entries =
        """
        (define total 0)
        (define (adder n) (lambda (x) (set! total (+ total 1)) (+ x n total)))
        (define (sum f n) (if (= n 0) 0 (+ (f n) (sum f (- n 1)))))
        (define add (car (map adder (iota 200))))
        (sum add 300)
        (define k #f)
        (sum (lambda (n) (if (= n 5) (call/cc (lambda (here) (set! k here) 0)) n)) 300)
        (k 1000)
        (set! total 1000000)
        (sum add 300)
        """;
    Cli.Result translated = Cli.secdWithInput(entries, "repl", "--notation", "scheme");
    assertThat(translated.out()).contains("90300", "45145", "46145", "300090300");
    assertThat(translated)
        .isEqualTo(Cli.secdWithInput(entries, "repl", "--notation", "scheme", "--jit", "never"));
  }
}
