package secd.web;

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

  private HeapSize() {}

  /** The first round size that the run ends in; the largest heap if the run is a long one. */
  static int fitting(ObjectCode program, List<Datum> arguments, boolean tailCalls) {
    for (int cells : ROUND_SIZES) {
      try {
        Vm vm = Vm.start(program, arguments, new Settings(cells, false, tailCalls, false));
        vm.runTo(TRIAL_STEPS);
        return vm.isHalted() ? cells : Draft.MAX_CELLS;
      } catch (Fault fault) {
        if (fault.kind() != Fault.Kind.OUT_OF_MEMORY) {
          return cells;
        }
      }
    }
    return Draft.MAX_CELLS;
  }
}
