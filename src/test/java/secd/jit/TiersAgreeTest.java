package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.jit.ir.Body;
import secd.jit.ir.Statement;

/** Compares the tiers on random programs. {@code -Dprograms=N -Dseed=FIRST} runs a longer batch. */
class TiersAgreeTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);
  private static final long FIRST_SEED = Long.getLong("seed", 0);
  private static final int[] SPARE_CELLS = {1_000_000, 3000, 30_000};

  /** Notices whether a pass that relies on the speculation has changed anything. */
  private static final class SpeculationWatcher implements Translator.Listener {
    private static final List<String> PASSES =
        List.of("flat closures", "strict arguments", "cheap eagerness");
    private List<Statement> before = List.of();
    boolean hasSeenChange;

    @Override
    public void afterPass(String pass, Body body) {
      hasSeenChange = hasSeenChange || (PASSES.contains(pass) && !body.block().equals(before));
      before = body.block();
    }
  }

  @ParameterizedTest
  @CsvSource({"BOOK, ", "OXFORD, ", "BOOK, ((FIRST-INDEX 1) (TOP-OPERAND LEFT) (FALSE F A 0))"})
  void onResultsMessagesAndPositions(Dialect dialect, String notation) {
    int compared = 0;
    int faults = 0;
    int translated = 0;
    int speculated = 0;
    int restarted = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      String text = RandomPrograms.generate(seed, dialect);
      ObjectCode program =
          notation == null ? Programs.compile(text) : Programs.compile(text, Programs.in(notation));
      int cells = program.memory().inUse() + SPARE_CELLS[(int) (seed % SPARE_CELLS.length)];
      TieredRun stepper = Runs.prepare(program, Runs.STEPPER, cells, false);
      String expected = Runs.outcome(stepper, 200_000);
      if (expected.startsWith("STEP_LIMIT") || expected.startsWith("OUT_OF_MEMORY")) {
        continue;
      }
      boolean stress = stepper.vm().steps() * program.memory().inUse() < 2_000_000;
      for (int hot : new int[] {Runs.ALWAYS, 2, 16, Runs.STEPPER}) {
        var watcher = new SpeculationWatcher();
        TieredRun run =
            Runs.prepare(program, hot, cells, stress && (hot < 0 || seed % 2 == 0), watcher);
        assertThat(Runs.outcome(run, Long.MAX_VALUE))
            .as("seed %d, hot after %d calls: %s", seed, hot, text)
            .isEqualTo(expected);
        if (hot == Runs.ALWAYS) {
          translated += run.translated().isEmpty() ? 0 : 1;
          speculated += watcher.hasSeenChange && run.whyRestarted().isEmpty() ? 1 : 0;
          restarted += run.whyRestarted().isEmpty() ? 0 : 1;
        }
      }
      compared++;
      faults += expected.startsWith("RUN_TIME") ? 1 : 0;
    }
    assertThat(compared).isGreaterThan(PROGRAMS * 3 / 4);
    assertThat(translated).as("programs with translated code").isGreaterThan(compared * 3 / 4);
    assertThat(speculated).as("runs that ended on the speculation").isGreaterThan(compared / 8);
    assertThat(restarted).as("runs that started again").isGreaterThan(compared / 50);
    assertThat(faults).isBetween(compared / 50, compared / 2);
  }
}
