package secd.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.replay.Replay;
import secd.replay.Samples;
import secd.vm.Vm;

/** Watching assignment, data, output and continuations, in both directions. */
class DebugSchemeTest {
  private static String debug(String notation, String program, String script) {
    return secdWithInput(script.replace("; ", "\n"), "debug", "--notation", notation, "-e", program)
        .out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"scheme", "kogge"})
  void anAssignmentIsSeenAndUndone(String notation) {
    String program = "(define (pay balance) (set! balance (- balance 30)) balance) (pay 100)";

    assertThat(
            debug(notation, program, "break PAY; c; assignment; s; p balance; back; p BALANCE")
                .toLowerCase(Locale.ROOT))
        .containsSubsequence("st set balance to 70", "balance = 70", "balance = 100");
  }

  @Test
  void aChangeOfAVectorIsSeenAndUndone() {
    String program = "(let ((v (vector 1 \"b\"))) (vector-set! v 0 'x) v)";

    assertThat(debug("scheme", program, "b VECTOR-SET!; c; s; vars; back; p (vector->list v)"))
        .containsSubsequence("VECTOR-SET! changed cell", "v = #(x \"b\")", "\n(1 \"b\")\n")
        .doesNotContain("#<procedure");
  }

  @Test
  void anExpressionCannotChangeTheRun() {
    assertThat(debug("scheme", "(define (f n) n) (f 1)", "b f; c; p (set! n 2); c"))
        .endsWith("halted with 1\n");
  }

  @Test
  void outputIsWrittenOnceAndOnItsOwnLine() {
    assertThat(debug("scheme", "(display (* 111 7))", "goto end; goto start; goto end"))
        .containsOnlyOnce("777")
        .contains("\n777\nstep")
        .endsWith(": halted\n");
  }

  @Test
  void aContinuationIsTheDumpThatWasSaved() {
    String program = "(+ 1 (call/cc (lambda (k) (* 2 (k 5)))))";
    List<String> tops =
        debug("scheme", program, "continuation; p D; s; continuation; p dump; s")
            .lines()
            .filter(line -> line.contains("(cell "))
            .map(line -> line.substring(line.indexOf("(cell ")))
            .toList();

    assertThat(tops).hasSize(2).containsOnly(tops.get(0));
    assertThat(secd("trace", "--notation=scheme", "--format=markdown", "-e", program).out())
        .containsPattern("`\\(d[0-9]+ NIL\\)`");
  }

  @Test
  void finishingStopsWhereAContinuationLeavesTheCall() {
    String program = "(define (f k) (* 2 (k 5))) (+ 1 (call/cc f))";

    assertThat(debug("scheme", program, "b f; c; finish"))
        .contains("RESTORE returned to the saved dump with 5");
  }

  @ParameterizedTest
  @EnumSource(names = {"SCHEME_DATA", "SCHEME_CONTROL", "BY_NEED", "BY_NAME"})
  void goingBackGivesTheStateOfAStraightRun(Samples sample) {
    Replay replay = Samples.replay(sample.start(500, false, false));
    replay.goTo(Long.MAX_VALUE);
    assertThat(replay.vm().isHalted()).isTrue();

    for (long step = replay.step() - 1; step > 0; step = step * 2 / 3) {
      Vm straight = sample.start(500, false, false);
      straight.runTo(step);
      replay.goTo(step);
      assertThat(Samples.json(replay.vm())).isEqualTo(Samples.json(straight));
    }
  }
}
