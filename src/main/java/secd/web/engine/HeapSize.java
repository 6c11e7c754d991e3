package secd.web.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import secd.diagnostic.Fault;
import secd.isa.ObjectCode;
import secd.loader.Loader;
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
   * long to try gets the largest heap. Only steps are counted, so every computer makes the same
   * choice.
   */
  static int fitting(ObjectCode program, List<Datum> arguments, Draft draft) {
    int smallest = Draft.MAX_CELLS;
    for (int cells : ROUND_SIZES) {
      Vm vm = null;
      try {
        vm =
            Loader.start(
                program,
                arguments,
                Settings.ofCells(cells)
                    .with(Settings.Option.TAIL_CALLS, draft.settings().tailCalls()));
        vm.devices().port = new Output(draft.input()); // Its limit ends an enormous PRINT.
        while (!vm.isHalted()) {
          if (vm.steps() == TRIAL_STEPS) {
            return Draft.MAX_CELLS;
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
          || requireNonNull(vm).memory().heap().collections() <= FEW_COLLECTIONS) {
        return cells;
      }
    }
    return Draft.MAX_CELLS;
  }
}
