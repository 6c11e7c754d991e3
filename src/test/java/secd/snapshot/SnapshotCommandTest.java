package secd.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Cli;

class SnapshotCommandTest {
  private static final String FACT = "lisp-examples/fact.lsp";

  @TempDir Path folder;

  @Test
  void aSnapshotAtAFaultIsWrittenAndMeetsTheSameFault() throws IOException {
    Path program =
        Files.writeString(folder.resolve("bad.lsp"), "(MAP (LAMBDA (X) (CAR X)) '((A) B))");
    Path saved = folder.resolve("bad.json");
    Cli.Result run = secd("run", "--no-tail-calls", program);

    assertThat(secd("snapshot", program, "-o", saved)).isEqualTo(run);
    Files.delete(program);
    assertThat(secd("resume", saved)).isEqualTo(run);
    assertThat(run.err()).contains("bad.lsp:1:18: error: CAR needs a pair, not B");
  }

  @Test
  void aLazyProgramResumesThroughAPipe() {
    String json = secd("snapshot", "lisp-examples/hamming.lso", 8, "--at", 700).out();

    assertThat(secdWithInput(json, "resume", "-"))
        .isEqualTo(new Cli.Result(0, "(1 2 3 4 5 6 8 9)\n", ""));
  }

  @Test
  void aStepPastTheEndGivesTheEnd() {
    Cli.Result result = secd("snapshot", FACT, "--at", 9999);

    assertThat(result.out()).isEqualTo(secd("snapshot", FACT).out()).contains("\"halted\": true");
    assertThat(result.err()).contains("the run ends at step 171");
    assertThat(secdWithInput(result.out(), "resume", "-").out()).isEqualTo("3628800\n");
  }

  @Test
  void theLimitOfResumeCountsFromTheSnapshot() {
    String json = secd("snapshot", FACT, "--at", 100).out();

    assertThat(secdWithInput(json, "resume", "-", "--max-steps", 71).status()).isZero();
    assertThat(secdWithInput(json, "resume", "-", "--max-steps", 70).err())
        .contains("limit of 70 steps");
  }

  @Test
  void theProgramIsNeverOverwritten() throws IOException {
    Path program = Files.writeString(folder.resolve("one.lsp"), "1");

    assertThat(secd("snapshot", program, "-o", program).err()).contains("it is an input");
    assertThat(program).hasContent("1");
  }

  @Test
  void badRequestsAreRefused() {
    assertThat(secd("snapshot", FACT, "--at", -1).status()).isEqualTo(2);
    assertThat(secd("resume", folder.resolve("none.json")).err()).contains("no such file");
    assertThat(secd("resume", FACT).err()).contains("cannot restore " + FACT);
  }
}
