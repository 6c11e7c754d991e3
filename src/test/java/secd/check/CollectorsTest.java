package secd.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.Tools;
import secd.isa.Notation;
import secd.loader.Loader;
import secd.vm.Settings;
import secd.vm.Vm;

/** A Python machine with its own cells passes the cases about memory, and its mutants do not. */
@DisabledOnOs(OS.WINDOWS)
class CollectorsTest {
  private static final Path MACHINE = Path.of("src/test/resources/secd/check/students/heap.py");

  private static Cli.Result check(String arguments, String only) {
    int seconds = arguments.equals("{cells}") ? 30 : 3; // A mutant may loop.
    Tools.require("python3");
    String command = "python3 " + MACHINE + " " + arguments;
    return Cli.secd(
        "check", "--machine", command, "--only", only, "--jobs", 2, "--timeout", seconds);
  }

  @Test
  void theSoundMachinePasses() {
    Cli.Result result = check("{cells}", "RAP,collection,tail-calls");

    assertThat(result.out()).contains("collection 9 of 9, tail-calls 6 of 6");
    assertThat(result.status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "s, root-s",
    "e, root-e",
    "c, root-c",
    "d, root-d",
    "number, half-built-result",
    "pair, half-built-result",
    "closure, half-built-result",
    "dump, half-built-result",
    "frame, half-built-result",
    "collector, root-d",
    "limit, tail-calls-keep-to-the-heap",
    "tail, tail-call-of-itself"
  })
  void aMutantFailsTheCaseThatIsMeantForIt(String flaw, String name) {
    assertThat(check("{cells} " + flaw, name).out()).contains("FAILED " + name, "  cells ");
  }

  @Test
  void aMachineThatIgnoresItsLimitPassesNoCaseAboutMemory() {
    assertThat(check("{cells} limit", "ldc-number,root-d,runs-out-of-cells").out())
        .contains("instructions 1 of 1, collection 0 of 2", "does not keep to {cells}");
  }

  @Test
  void aMachineThatAlwaysCrashesHasNotRunOutOfCells() {
    assertThat(
            Cli.secd("check", "--machine", "exit 1 {cells}", "--only", "runs-out-of-cells")
                .status())
        .isEqualTo(1);
  }

  @Test
  void withoutCellsNoCollectorIsSaidToBeTested() {
    assertThat(check("100000 limit", "root-d,runs-out-of-cells").out())
        .contains("No collector was tested", "long-runs 1 of 1")
        .doesNotContain("collection");
    assertThat(check("100000", "tail-calls").status()).isEqualTo(2);
  }

  /** A copying collector has half of its cells, and another layout may need twice as many. */
  @Test
  void secdNeedsAtMostAQuarterOfEachHeap() {
    for (ConformanceCase test : Suite.cases(Notation.BOOK, false)) {
      if (!test.heap().areTooFew()) {
        Problem problem = Problem.of(test, Notation.BOOK, Problem.Shape.SHORTEST);
        Settings quarter =
            Settings.ofCells(Collections.min(test.heap().sizes()) / 4)
                .with(Settings.Option.TAIL_CALLS, test.group() == ConformanceCase.Group.TAIL_CALLS);
        Vm vm = Loader.start(problem.program(), problem.arguments(), quarter);
        vm.run();

        assertThat(test.isAboutMemory() || vm.steps() * 20 < quarter.cells() * 4L)
            .as("%s is short enough for a machine without a collector", test.name())
            .isTrue();
      }
    }
  }
}
