package secd.replay;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import secd.isa.Op;
import secd.vm.Vm;

/** For each cell, the step that last wrote it. */
final class WriteTimes {
  /** How many steps from the start each cell's last write led to, modulo 2³²; 0 for none. */
  private int[] times = new int[0];

  /** The cells whose last write was UPD's. */
  private final BitSet updated = new BitSet();

  private final long firstStep;

  WriteTimes(long firstStep) {
    this.firstStep = firstStep;
  }

  WriteTimes copy() {
    var copy = new WriteTimes(firstStep);
    copy.times = times.clone();
    copy.updated.or(updated);
    return copy;
  }

  /** Notes the writes of the step that has just led {@code vm} to its state. */
  void record(Transition transition, Vm vm) {
    if (times.length < vm.memory().size()) {
      times = Arrays.copyOf(times, vm.memory().size());
    }
    for (int i = 0; i < transition.writes(); i++) {
      times[transition.written(i)] = (int) (vm.steps() - firstStep);
      updated.set(
          transition.written(i),
          transition.instruction() == Op.UPD && i == transition.writes() - 1);
    }
  }

  /** The state that the last write to a cell led to, as seen from the state {@code now}. */
  OptionalLong of(int address, long now) {
    return address >= times.length || times[address] == 0
        ? OptionalLong.empty()
        : OptionalLong.of(now - ((now - firstStep - times[address]) & 0xffff_ffffL));
  }

  boolean wasRecipe(int address) {
    return updated.get(address);
  }
}
