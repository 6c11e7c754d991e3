package secd.vm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import secd.diagnostic.Diagnostic;
import secd.isa.Names;
import secd.memory.Marker;
import secd.memory.Memory;

/**
 * A variable, and the cells that it keeps alive.
 *
 * @param liveCells all that are alive, its own included
 */
public record Holder(String variable, String function, int cells, int liveCells) {
  /** The calls that are looked at, from the innermost. */
  private static final int MOST_CALLS = 1000;

  private static final int LEAST_PERCENT = 25;

  /** A variable of a call in progress, and the address of its value. */
  public record Variable(String name, String function, int value) {}

  /**
   * Each cell counts for the first variable that reaches it. Outer variables come first, since an
   * inner one often holds just the tail of their list. Closures come last, since they reach
   * everything in scope.
   */
  static Optional<Holder> largest(Vm vm, Tier tier) {
    Memory memory = vm.memory();
    List<Variable> variables = variables(vm, tier);
    Collections.reverse(variables);
    variables.sort(Comparator.comparing(variable -> memory.isClosure(variable.value())));
    var marker = new Marker(memory);
    Variable largest = null;
    int most = 0;
    for (Variable variable : variables) {
      int before = marker.markedCells();
      marker.markFrom(variable.value());
      if (marker.markedCells() - before > most) {
        most = marker.markedCells() - before;
        largest = variable;
      }
    }
    vm.markRoots(marker::markFrom);
    return largest == null || 100L * most < (long) LEAST_PERCENT * marker.markedCells()
        ? Optional.empty()
        : Optional.of(new Holder(largest.name(), largest.function(), most, marker.markedCells()));
  }

  private static List<Variable> variables(Vm vm, Tier tier) {
    Memory memory = vm.memory();
    var variables = new ArrayList<>(tier.variables(MOST_CALLS));
    var seen = new HashSet<Integer>();
    addFrames(vm, vm.get(Register.E), vm.get(Register.C), seen, variables);
    int dump = vm.get(Register.D);
    for (int calls = 0; memory.isPair(dump) && calls < MOST_CALLS; calls++) {
      if (Dumps.startsWithCall(memory, dump)) {
        addFrames(vm, memory.car(memory.cdr(dump)), Dumps.code(memory, dump), seen, variables);
      }
      dump = Dumps.rest(memory, dump);
    }
    return variables;
  }

  private static void addFrames(
      Vm vm, int environment, int code, Set<Integer> seen, List<Variable> variables) {
    Memory memory = vm.memory();
    Names names = vm.debugInfo().namesAt(memory, code);
    for (int frames = environment;
        names != null && memory.isPair(frames) && seen.add(frames);
        frames = memory.cdr(frames), names = names.outer()) {
      int items = memory.car(frames);
      for (int i = 0;
          i < names.variables().size() && memory.isPair(items);
          i++, items = memory.cdr(items)) {
        variables.add(new Variable(names.variables().get(i), names.function(), memory.car(items)));
      }
    }
  }

  @Override
  public String toString() {
    return Diagnostic.cut(variable)
        + ", in "
        + Diagnostic.cut(function)
        + ", holds "
        + Math.round(100.0 * cells / liveCells)
        + "% of the "
        + Diagnostic.count(liveCells, "live cell");
  }
}
