package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Programs;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** A program that could tell what a speculative pass has left out gets the stepper's answer. */
class SpeculationTest {
  private static final String ADDERS =
      "(LETREC (LET %s (C LAST (MAP MAKE (RANGE 1 9)))) (LAST LAMBDA (L) (IF (ATOM (CDR L)) (CAR L)"
          + " (LAST (CDR L)))) (MAKE LAMBDA (K) (LAMBDA (X) (ADD X K))))";
  private static final String STREAM =
      "(letrec %s (from lambda (n) (cons n (from (add n (quote 1))))) (at lambda (k s) (if (eq k"
          + " (quote 0)) (head s) (at (sub k (quote 1)) (tail s)))))";

  private static TieredRun finishedAsOnTheStepper(String source, int cells) {
    ObjectCode program = Programs.compile(source);
    TieredRun run = Runs.prepare(program, Runs.ALWAYS, cells, false);
    assertThat(Runs.outcome(run, Long.MAX_VALUE))
        .isEqualTo(Runs.outcome(program, Runs.STEPPER, cells, false));
    return run;
  }

  @Test
  void aProgramThatOnlyCallsItsClosuresRunsOnce() {
    TieredRun run =
        finishedAsOnTheStepper(ADDERS.formatted("(LIST (C 1) (ATOM C) (EQ C C))"), 5000);
    assertThat(run.whyRestarted()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (CAR (CAR (CDR C)))          | takes a closure apart
          ((CONS (CAR C) (CDR C)) 1)   | takes a closure apart
          (C NIL)                      | it faults
          (ADD C 1)                    | it faults
          (ERROR C)                    | it faults
          (LIST 1 C)                   | its result holds a closure
          (DELAY C)                    | its result holds a closure or a recipe
          (OR (C 1) (NONE))            | it makes a choice
          """)
  void oneThatLooksInsideAClosureStartsAgain(String body, String reason) {
    TieredRun run = finishedAsOnTheStepper(ADDERS.formatted(body), 5000);
    assertThat(run.statistics()).contains("the run was started again", reason);
  }

  @Test
  void aTraceBeforeTheRestartIsWrittenOnceAndShowsTheClosureAsTheStepperDoes() {
    String source = ADDERS.formatted("(LET (CAR (CAR (CDR C))) (X TRACE 'HERE C))");
    Cli.Result translated = Cli.secd("run", "--jit", "always", "-e", source);
    assertThat(translated.err().lines()).singleElement().asString().startsWith("HERE");
    assertThat(translated).isEqualTo(Cli.secd("run", "--jit", "never", "-e", source));
  }

  @Test
  void whatALazyRunHasPrintedBeforeARestartIsNotPrintedAgain() {
    String source =
        STREAM.formatted(
            "(cons (at (quote 9) (from (quote 1))) (cons (head (quote 7)) (quote NIL)))");
    Cli.Result translated = Cli.secd("run", "--dialect", "oxford", "--jit", "always", "-e", source);
    assertThat(translated.out()).containsOnlyOnce("10");
    assertThat(translated)
        .isEqualTo(Cli.secd("run", "--dialect", "oxford", "--jit", "never", "-e", source));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(div n (quote 0))",
        "(add n (quote a))",
        "(head n)",
        "(letrec x (x add x n))",
        "(at (quote -1) (from n))"
      })
  void anArgumentThatIsNeverNeededNeitherFaultsNorLoops(String argument) {
    String source =
        STREAM.formatted(
            "(letrec (g (quote 9) (quote 0)) (g lambda (n unused) (if (eq n (quote 0)) n (g (sub n (quote 1)) %s))))"
                .formatted(argument));
    TieredRun run = finishedAsOnTheStepper(source, 5000);
    assertThat(run.whyRestarted()).isEmpty();
    assertThat(run.translated()).contains("g");
  }

  @Test
  void quotedCodeSeesTheRecipesThatTheStepperWouldMake() {
    // The quoted closure tells whether its argument is an atom, without forcing it.
    String source =
        "(letrec (g (quote 9) (quote ((1 (0 . 0) 12 5)))) (g lambda (n peek) (if (eq n (quote 0))"
            + " (peek n) (g (sub n (quote 1)) peek))))";
    assertThat(finishedAsOnTheStepper(source, 5000).whyRestarted()).contains("no LDF made");
  }

  @Test
  void aStreamRunsInConstantSpace() {
    String source =
        STREAM.formatted(
            "(letrec (find (from (quote 0))) (find lambda (s) (if (eq (head s) (quote 300000))"
                + " (head s) (find (tail s)))))");
    TieredRun run = finishedAsOnTheStepper(source, 2000);
    assertThat(Runs.outcome(run, Long.MAX_VALUE)).isEqualTo("300000");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LD (0 . 0) AP0 RTN                         | true
          LDC NIL LDE (LDC 1 UPD) CONS LDF (LDC 2 RTN) AP RTN | true
          LD (0 . 0) RTN                             | false
          LD (0 . 0) ATOM RTN                        | false
          LDE (LDC 1 UPD) ATOM RTN                   | false
          LDE (LDC 1 UPD) RTN                        | false
          LD (0 . 0) AP0 LDF (LDC 2 RTN) AP RTN      | false
          LDC 1 PRINT LDC 1 RTN                      | false
          LDF (LD (0 . 0) RTN) RTN                   | false
          """)
  void lazyCodeIsRegularOnlyIfItCannotTellARecipeFromItsValue(String code, boolean isRegular) {
    ObjectCode program =
        new Compiler(Language.OXFORD).assemble(new Source("test", "((" + code + "))"));
    Vm vm = Loader.start(program, List.of(), Settings.BY_THE_BOOK);
    assertThat(RegularLazyCode.isProgram(vm.code(), vm.get(Register.C))).isEqualTo(isRegular);
  }
}
