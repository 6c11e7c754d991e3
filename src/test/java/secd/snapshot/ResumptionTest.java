package secd.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.diagnostic.Fault;
import secd.replay.Samples;
import secd.syntax.Printer;
import secd.vm.Vm;

class ResumptionTest {
  @Property(tries = 200, seed = "1980")
  void stoppingSavingRestoringAndFinishingEqualsRunningStraightThrough(
      @ForAll Samples sample,
      @ForAll @IntRange(max = 1000) int thousandths,
      @ForAll @IntRange(min = 30, max = 900) int spareCells,
      @ForAll boolean stress,
      @ForAll boolean tailCalls) {
    Vm straight = sample.start(spareCells, stress, tailCalls);
    String expected = finish(straight);

    Vm stopped = sample.start(spareCells, stress, tailCalls);
    stopped.runTo(straight.steps() * thousandths / 1000);
    String saved = Samples.json(stopped);
    Vm restored = Samples.restore(saved);

    assertThat(Samples.json(restored)).isEqualTo(saved);
    assertThat(finish(restored)).isEqualTo(expected);
  }

  /** The result or the error, and every address, count and note at the end. */
  private static String finish(Vm vm) {
    try {
      vm.run();
      return Printer.text(vm.resultGraph(), vm.result(), 1000) + Samples.json(vm);
    } catch (Fault fault) {
      return fault.getMessage() + Samples.json(vm);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"assignment", "exceptions", "callcc", "j", "tail-call"})
  void aCoursesRulesAreSavedWithTheMachine(String example) {
    String program = "lisp-examples/rules/" + example + ".lsp";
    String notation = "--notation=lisp-examples/rules/" + example + ".notation";
    String expected = secd("run", program, notation).out();

    for (int step = 3; step < 90; step += 17) {
      String saved = secd("snapshot", program, notation, "--at", step).out();
      assertThat(secdWithInput(saved, "resume", "-").out()).isNotEmpty().isEqualTo(expected);
    }
  }

  @Test
  void aResumedRunPrintsTheRestOfAFilesOutput() {
    String program = "(display 1) (newline) 'two (display \"three\")";
    Cli.Result first = secd("snapshot", "--notation", "scheme", "-e", program, "--at", 3);

    assertThat(first.err()).isEqualTo("1\n");
    assertThat(secdWithInput(first.out(), "resume", "-").out()).isEqualTo("\ntwo\nthree");
  }
}
