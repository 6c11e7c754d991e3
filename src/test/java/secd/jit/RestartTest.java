package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Programs;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.isa.Strategy;
import secd.jit.ir.Body;

/** Each reason to start again, and that doing so shows only in the time. */
class RestartTest {
  /** Runs G until it is translated, and then computes what is put in. */
  private static final String STRICT =
      "(LETREC (G 9) (G LAMBDA (N) (IF (EQ N 0) %s (CAR (LIST (G (SUB N 1)))))))";

  private static final String LAZY =
      "(letrec (g (quote 9)) (g lambda (n) (if (eq n (quote 0)) %s (g (sub n (quote 1))))))";

  /** Code that fills its frame a second time, which only the book's machine allows. */
  private static final String REFILL = "('((2 NIL 3 (2 7 5) 7 5)))";

  /** Scheme's object code, in which one function waits for another that runs {@code code}. */
  private static String scheme(String code) {
    return "(NIL LDF (NIL NIL LDC #T SEL (LDF (%s RTN) JOIN) (NIL JOIN) AP CONS RTN) AP STOP)"
        .formatted(code);
  }

  private static String programFor(Restart.Reason reason) {
    return switch (reason) {
      case FAULT -> LAZY.formatted("(cons n (add (cons n n) (quote 1)))");
      case WARNING -> STRICT.formatted("(IF (CONS N (ADD N 1)) 1 2)");
      case RESULT_HOLDS_CODE -> LAZY.formatted("(let (cons n (lambda () m)) (m add n n))");
      case UNVERIFIED_CODE ->
          "((LDC NIL LDE (LDF (LDC NIL LDE (LDC 1 UPD) CONS LDF (LDF (LD (1 . 0) ATOM RTN) RTN) AP"
              + " RTN) UPD) CONS LDF (LDC NIL LDC NIL LD (0 . 0) AP0 AP AP RTN) AP RTN))";
      case PAIR_AS_FUNCTION -> LAZY.formatted("((cons (quote (2 1 5)) n))");

      case FRAME_CHANGE ->
          STRICT.formatted("(LIST " + REFILL + " (TRACE 'N N) (IF 1 2 3) (IF N 2 3))");
      case IRREGULAR_SCHEME -> scheme("NIL LDC ((LDC 1 ST (0 . 0) RTN)) AP");
      case CONTINUATION_KEPT ->
          scheme("NIL SAVE CONS LDF (LDF (LDC 1 LD (1 . 0) RESTORE RTN) RTN) AP");
      case LIFTED_FUNCTION ->
          scheme("DUM NIL LDF (ARGS 1 NIL RTN) CONS LDF (NIL LD (0 . 0) AP RTN) RAP");
      case JAVA_STACK_FULL -> STRICT.formatted("N");
    };
  }

  private static TieredRun finishedAsOnTheStepper(String text, Translator.Listener listener) {
    return finishedAsOnTheStepper(Programs.load(text), listener);
  }

  private static TieredRun finishedAsOnTheStepper(
      ObjectCode program, Translator.Listener listener) {
    TieredRun run = null;
    for (boolean streams : new boolean[] {true, false}) {
      run = Runs.prepare(program, Runs.ALWAYS, 5000, false, listener);
      assertThat(Observation.of(run, Long.MAX_VALUE, streams))
          .isEqualTo(
              Observation.of(
                  Runs.prepare(program, Runs.STEPPER, 5000, false), Long.MAX_VALUE, streams));
    }
    return run;
  }

  @ParameterizedTest
  @EnumSource(Restart.Reason.class)
  void eachReasonStartsTheRunAgain(Restart.Reason reason) {
    var overflowing =
        new Translator.Listener() {
          @Override
          public void afterPass(String pass, Body body) {
            if (reason == Restart.Reason.JAVA_STACK_FULL) {
              throw new StackOverflowError();
            }
          }
        };
    String text = programFor(reason);
    ObjectCode program =
        switch (reason) {
          case WARNING -> Programs.compile(text, Language.BOOK.by(Strategy.NEED));
          case IRREGULAR_SCHEME, CONTINUATION_KEPT, LIFTED_FUNCTION ->
              new Compiler(Programs.in("scheme")).assemble(new Source("test", text));
          default -> Programs.load(text);
        };
    TieredRun run = finishedAsOnTheStepper(program, overflowing);
    assertThat(run.whyRestarted()).isEqualTo(reason);
    assertThat(run.statistics()).contains("the run was started again, since " + reason.text);
  }

  /** The list that REST gives is the end of the frame itself, so an ST there changes it. */
  @ParameterizedTest
  @ValueSource(strings = {"REST 1 LDC 7 ST (0 . 1) POP", "LDC 7 ST (0 . 1) POP REST 1"})
  void aStoreIntoTheFurtherArgumentsShowsInTheirList(String code) {
    String text = "(NIL LDC 2 CONS LDC 1 CONS LDF (%s RTN) LDC 0 POP AP STOP)".formatted(code);
    ObjectCode program = new Compiler(Programs.in("scheme")).assemble(new Source("test", text));
    assertThat(Runs.outcome(program, Runs.ALWAYS, 5000, false)).isEqualTo("(7)");
  }

  /** The compiler puts no call among the values of a RAP, so one takes the place of a constant. */
  @Test
  void aContinuationKeepsWhatItLoadedBeforeItsFrameWasFilledAgain() {
    String source =
        """
        (define back #f) (define inner #f) (define turn 0) (define kept #f)
        (define (value) (call/cc (lambda (k) (set! back k) 'old)))
        (define (end) (call/cc (lambda (k) (if (= turn 1) (set! inner k)) '())))
        (define (copies get n)
          (letrec ((x (list 4242)) (g (lambda (i) (if (= i 0) (end) (cons x (g (- i 1)))))))
            (set! kept g)
            (if (= turn 2) (begin (set! turn 3) (inner '())) (g n))))
        (define (show n)
          (display (list-ref (copies value n) (- n 5)))
          (if (= turn 1) (begin (set! turn 2) (back 'new))))
        (show 30) (set! turn 1) (show 100)
        """;
    String code =
        Cli.secd("compile", "--notation", "scheme", "-e", source)
            .out()
            .replace("LDC 4242", "NIL LD (1 . 0) AP");
    ObjectCode program = new Compiler(Programs.in("scheme")).assemble(new Source("test", code));
    TieredRun run = Runs.prepare(program, 64, 50_000, false);
    assertThat(Observation.of(run, Long.MAX_VALUE, false).output())
        .startsWith("(old)", "(old)", "(old)");
  }

  @Test
  void inputIsReplayedAndOutputIsWrittenOnce() {
    // It reads and prints around a translated call, and then tries RAP on a frame that is set.
    String refill =
        "((READ PRINT LDC NIL LDF (LDC NIL LDC NIL LDE (LDF (LDC 1 RTN) UPD) CONS CAR AP0 AP RTN)"
            + " AP PRINT READ PRINT LDC NIL LDC ((LDC 0 RTN) NIL) CDR LDC (2 0 5) CONS RAP RTN))";
    assertThat(finishedAsOnTheStepper(refill, Translator.Listener.NONE).whyRestarted())
        .isEqualTo(Restart.Reason.FRAME_CHANGE);
  }

  @Test
  void whatHasBeenTracedAndWarnedOfIsNotRepeated() {
    String source = "(LIST " + STRICT.formatted(REFILL) + " (COND (1 2) (3 4)) (TRACE 'EARLY 1))";
    Cli.Result translated = Cli.secd("run", "--jit", "always", "-e", source);
    assertThat(translated.err())
        .containsOnlyOnce("EARLY 1\n")
        .containsOnlyOnce("gives 1")
        .containsOnlyOnce("gives 3");
    assertThat(translated).isEqualTo(Cli.secd("run", "--jit", "never", "-e", source));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(CAR (CAR (CDR (LAMBDA () N))))",
        "(LAMBDA () N)",
        "(ADD G 1)",
        "(LETREC (H) (H LAMBDA () N))"
      })
  void aStrictProgramMayFaultAndTakeClosuresApartWithoutStartingAgain(String last) {
    assertThat(
            finishedAsOnTheStepper(STRICT.formatted(last), Translator.Listener.NONE).whyRestarted())
        .isNull();
  }

  @Test
  void aChoiceBeneathTranslatedCallsDoesNotStartAgain() {
    String choosing =
        "(LET (IF (H) (TRACE 'N N) (K)) (H LAMBDA () (OR (TRACE 'FIRST F) T)) (K LAMBDA ()"
            + " (NONE)))";
    TieredRun run = finishedAsOnTheStepper(STRICT.formatted(choosing), Translator.Listener.NONE);
    assertThat(run.whyRestarted()).isNull();
    assertThat(run.translated()).contains("G");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(div n (quote 0))",
        "(add n (quote a))",
        "(head n)",
        "(letrec x (x add x n))",
        "(g (quote -1) n)"
      })
  void anArgumentThatIsNeverNeededNeitherFaultsNorLoops(String argument) {
    String source =
        "(letrec (g (quote 9) (quote 0)) (g lambda (n unused) (if (eq n (quote 0)) n (g (sub n (quote 1)) %s))))"
            .formatted(argument);
    TieredRun run = finishedAsOnTheStepper(source, Translator.Listener.NONE);
    assertThat(run.whyRestarted()).isNull();
    assertThat(run.translated()).contains("g");
  }

  @Test
  void aStreamRunsInConstantSpace() {
    String source =
        "(letrec (find (from (quote 0))) (from lambda (n) (cons n (from (add n (quote 1)))))"
            + " (find lambda (s) (if (eq (head s) (quote 300000)) (head s) (find (tail s)))))";
    assertThat(Runs.outcome(Programs.compile(source), Runs.ALWAYS, 2000, false))
        .isEqualTo("300000");
  }

  /** The choice is among the values of the LETREC that binds G, so that frame is filled twice. */
  @ParameterizedTest
  @CsvSource({
    "N, (OR 1 2), false",
    "X, (OR 1 2), true",
    "(X), (OR (LAMBDA () 1) (LAMBDA () 2)), true"
  })
  void aFrameThatIsFilledAgainMattersOnlyIfAConstantChanges(
      String last, String value, boolean startsAgain) {
    String source =
        ("(LETREC (IF (EQ (TRACE 'G (G 9)) 2) 'TWO (IF (EQ (TRACE 'X X) 2) X (NONE)))"
                + " (G LAMBDA (N) (IF (EQ N 0) %s (G (SUB N 1)))) (X . %s))")
            .formatted(last, value);
    TieredRun run = finishedAsOnTheStepper(source, Translator.Listener.NONE);
    assertThat(run.translated()).contains("G");
    assertThat(run.whyRestarted()).isEqualTo(startsAgain ? Restart.Reason.FRAME_CHANGE : null);
  }
}
