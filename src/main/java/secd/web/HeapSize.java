package secd.web;

import static java.util.Objects.requireNonNull;

import java.util.List;
import secd.diagnostic.Fault;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.vm.Settings;
import secd.vm.Vm;

/** Chooses a heap that is small enough to see whole and to watch being collected. */
final class HeapSize {
  private static final int[] ROUND_SIZES = {
    100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000
  };
  private static final int TRIAL_STEPS = 300_000;
  private static final int FEW_COLLECTIONS = 5;

  private HeapSize() {}

  /**
   * The first round size in which the run ends without collecting all the time. A run that is too
   * long or too slow to try gets the largest heap.
   */
  static int fitting(
      ObjectCode program, List<Datum> arguments, boolean tailCalls, Deadline deadline) {
    int smallest = RunRequest.MAX_CELLS;
    for (int cells : ROUND_SIZES) {
      Vm vm = null;
      try {
        vm = Vm.start(program, arguments, new Settings(cells, false, tailCalls, false));
        while (!vm.isHalted()) {
          if (vm.steps() == TRIAL_STEPS || deadline.hasPassed()) {
            return RunRequest.MAX_CELLS;
          }
          vm.step();
        }
      } catch (Fault fault) {
        if (fault.kind() == Fault.Kind.OUT_OF_MEMORY) {
          continue;
        }
      }
      smallest = Math.min(smallest, cells);
      if (cells >= 2 * smallest
          || requireNonNull(vm).memory().collector().collections() <= FEW_COLLECTIONS) {
        return cells;
      }
    }
    return RunRequest.MAX_CELLS;
  }
}
