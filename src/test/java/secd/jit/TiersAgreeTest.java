package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import secd.isa.Dialect;
import secd.isa.ObjectCode;

/** Compares the tiers on random programs. {@code -Dprograms=N -Dseed=FIRST} runs a longer batch. */
class TiersAgreeTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 150);
  private static final long FIRST_SEED = Long.getLong("seed", 0);
  private static final int CELLS = 1_000_000;

  @ParameterizedTest
  @EnumSource(Dialect.class)
  void onResultsMessagesAndPositions(Dialect dialect) {
    int compared = 0;
    int faults = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      String text = RandomPrograms.generate(seed, dialect);
      ObjectCode program = Runs.compile(text);
      TieredRun stepper = Runs.prepare(program, Runs.STEPPER, CELLS, false);
      String expected = Runs.outcome(stepper, 200_000);
      if (expected.startsWith("STEP_LIMIT")) {
        continue;
      }
      boolean stress = stepper.vm().steps() * program.memory().inUse() < 2_000_000;
      for (int hot : new int[] {Runs.ALWAYS, 2, 16, Runs.STEPPER}) {
        assertThat(Runs.outcome(program, hot, CELLS, stress && (hot < 0 || seed % 2 == 0)))
            .as("seed %d, hot after %d calls: %s", seed, hot, text)
            .isEqualTo(expected);
      }
      compared++;
      faults += expected.startsWith("RUN_TIME") ? 1 : 0;
    }
    assertThat(compared).isGreaterThan(PROGRAMS * 3 / 4);
    assertThat(faults).isBetween(compared / 50, compared / 2);
  }
}
