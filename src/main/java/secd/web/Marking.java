package secd.web;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Tag;
import secd.memory.Watcher;
import secd.replay.Reachability;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * A collection as it starts, in the middle of a step, so that the page can show it root by root.
 *
 * @param roots in the collector's order
 * @param lost the cell that W held and the sweep freed, or -1
 */
record Marking(long number, Heap heap, List<Root> roots, int held, int freed, int lost) {
  /** A root, and how many cells it is the first to reach. */
  record Root(String register, int address, int marks) {}

  /**
   * Takes a copy of {@code before} through its next step, and gives the last collection of that
   * step, if it has any.
   */
  static @Nullable Marking during(Vm before, Function<Vm, Heap> window) {
    if (before.next() == Op.PRINT) {
      return null; // It takes no cell, and only the run's own port can stop it on a cycle.
    }
    Vm vm = before.copy();
    var observer = new Observer(vm, window);
    vm.memory().watch(observer);
    try {
      vm.step();
      return observer.last;
    } catch (Fault fault) {
      return observer.last; // A step that faults may have collected first.
    }
  }

  private static List<Root> roots(Vm vm) {
    var reachability = new Reachability(vm);
    var marks = new EnumMap<Register, Integer>(Register.class);
    for (int cell = 0; cell < vm.memory().size(); cell++) {
      Register keeper = reachability.keeper(cell);
      if (keeper != null) {
        marks.merge(keeper, 1, Integer::sum);
      }
    }
    return vm.roots().stream()
        .filter(root -> root != Register.R || vm.get(root) != Cells.NIL)
        .map(root -> new Root(root.name(), vm.get(root), marks.getOrDefault(root, 0)))
        .toList();
  }

  private static final class Observer implements Watcher {
    private final Vm vm;
    private final Function<Vm, Heap> window;
    private @Nullable Marking last;

    Observer(Vm vm, Function<Vm, Heap> window) {
      this.vm = vm;
      this.window = window;
    }

    @Override
    public void wrote(int address) {}

    @Override
    public void collecting() {
      long number = vm.memory().collector().collections();
      last = new Marking(number, window.apply(vm), roots(vm), vm.get(Register.W), 0, -1);
    }

    @Override
    public void collected() {
      Marking start = requireNonNull(last);
      int freed = start.heap.inUse() - vm.memory().inUse();
      int lost = vm.memory().tag(start.held) == Tag.FREE ? start.held : -1;
      last = new Marking(start.number, start.heap, start.roots, start.held, freed, lost);
      if (lost >= 0) {
        throw Fault.atRunTime("a cell is lost"); // As in the replay, the step goes no further.
      }
    }
  }
}
