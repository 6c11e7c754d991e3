package secd.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.diagnostic.Fault;
import secd.jit.TieredRun;
import secd.loader.Loader;
import secd.syntax.Printer;

class HeapTest {
  private static String outcome(String source, Settings settings, TieredRun.Mode mode) {

    try {
      var run = new TieredRun(Loader.start(Programs.compile(source), List.of(), settings), mode);
      run.finish(Long.MAX_VALUE);
      return Printer.text(run.vm().resultGraph(), run.vm().result(), 200);
    } catch (Fault fault) {
      return fault.kind().name();
    }
  }

  @Test
  void resultsGoWrongWhenWIsNotARoot() {
    String source = "(CONS (ADD 1 2) (MUL 3 4))";
    var withW = Settings.ofCells(200).with(Settings.Option.GC_STRESS);
    assertThat(outcome(source, withW, TieredRun.Mode.NEVER)).isEqualTo("(3 . 12)");

    // Without stress there is no audit, so the lost cell goes unnoticed, as it would elsewhere.
    assertThat(
            IntStream.range(30, 60)
                .mapToObj(
                    cells ->
                        outcome(
                            source,
                            Settings.ofCells(cells).with(Settings.Option.WITHOUT_W),
                            TieredRun.Mode.NEVER)))
        .contains("(3 . 12)")
        .anyMatch(result -> result.startsWith("(") && !result.equals("(3 . 12)"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          (LETREC (G 22) (G LAMBDA (N) (IF (EQ N 0) 1 (MUL N (G (SUB N 1))))))                         | 1124000727777607680000
          (REVERSE (MAP (LAMBDA (X) (LET (LAMBDA () Y) (Y MUL X X))) NIL))                             | NIL
          (LET (MAP (LAMBDA (X) (LIST X (ADD K X))) (RANGE 1 4)) (K . 10))                             | ((1 11) (2 12) (3 13) (4 14))
          (LETREC (AT 9 (UP 1)) (UP LAMBDA (N) (CONS N (DELAY (UP (ADD N 1))))) (AT LAMBDA (K S) (IF (EQ K 0) (CAR S) (AT (SUB K 1) (FORCE (CDR S)))))) | 10
          (LETREC (LET (IF (EQ (MUL X X) 49) X (NONE)) (X PICK 1)) (PICK LAMBDA (N) (OR N (PICK (ADD N 1))))) | 7
          (letrec (up (quote 1)) (up lambda (n) (if (leq n (quote 5)) (cons n (up (add n (quote 1)))) (quote NIL)))) | (1 2 3 4 5)
          """)
  void everyHeapSizeGivesTheAnswerOrRunsOutCleanly(String source, String answer) {
    for (var mode : List.of(TieredRun.Mode.NEVER, TieredRun.Mode.ALWAYS)) {
      var outcomes = new ArrayList<String>();
      for (int cells = 1; Collections.frequency(outcomes, answer) < 80 && cells < 2000; cells++) {
        outcomes.add(
            outcome(source, Settings.ofCells(cells).with(Settings.Option.TAIL_CALLS), mode));
      }
      assertThat(outcomes).containsOnly("OUT_OF_MEMORY", answer).endsWith(answer);
    }
  }
}
