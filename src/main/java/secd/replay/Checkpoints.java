package secd.replay;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import secd.vm.Vm;

/** Copies of a machine at earlier steps, within a fixed budget, and densest near the present. */
final class Checkpoints {
  static final int LEAST_GAP = 10_000;

  private static final int MOST = 64;
  private static final int FEWEST = 4;

  /** A machine, and when its cells were written. */
  record State(Vm vm, WriteTimes writeTimes) {
    State copy() {
      return new State(vm.copy(), writeTimes.copy());
    }
  }

  private final NavigableMap<Long, State> byStep = new TreeMap<>();
  private final long budget;

  /**
   * Keeps copies of at most {@code budget} cells in all, or else just a few; with no budget, only
   * the first.
   */
  Checkpoints(State start, long budget) {
    this.budget = budget;
    byStep.put(start.vm().steps(), start.copy());
  }

  long firstStep() {
    return byStep.firstKey();
  }

  /** The last checkpoint that is not after {@code step}. */
  long atOrBefore(long step) {
    return requireNonNull(byStep.floorKey(step));
  }

  State restore(long step) {
    return requireNonNull(byStep.get(step)).copy();
  }

  /** Keeps a copy if replaying from the last one would cost more than making it. */
  void offer(State state) {
    Vm vm = state.vm();
    if (vm.steps() - atOrBefore(vm.steps()) >= Math.max(LEAST_GAP, vm.memory().size() / 16)) {
      keep(state);
    }
  }

  void keep(State state) {
    if (budget > 0) {
      long now = state.vm().steps();
      byStep.put(now, state.copy());
      while (byStep.size() > MOST || (byStep.size() > FEWEST && cells() > budget)) {
        byStep.remove(leastMissed(now));
      }
    }
  }

  private long cells() {
    return byStep.values().stream().mapToLong(state -> state.vm().memory().size()).sum();
  }

  /**
   * The checkpoint to drop: the one that leaves the smallest gap, relative to its distance from
   * {@code now}. The first is always kept.
   */
  private long leastMissed(long now) {
    return Collections.min(
        byStep.tailMap(firstStep(), false).keySet(),
        Comparator.comparingDouble(
            step -> {
              long after = Objects.requireNonNullElse(byStep.higherKey(step), step);
              return (after - requireNonNull(byStep.lowerKey(step))) / (Math.abs(now - step) + 1.0);
            }));
  }
}
