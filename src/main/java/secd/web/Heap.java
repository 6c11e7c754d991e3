package secd.web;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.IntFunction;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.replay.Reachability;
import secd.vm.Vm;

/**
 * A window on the memory.
 *
 * @param from the first address of the window
 * @param keepers for each run of cells in the window, its length and the first root that reaches it
 *     (or "garbage", or "free"), as in {@code "1 NIL 1 T 1 F 40 C"}
 * @param cells by address: those of the window, and those that a diagram needs
 */
record Heap(int size, int inUse, int from, String keepers, Map<Integer, Cell> cells) {
  /** How many cells the page's grid shows at a time. */
  static final int WINDOW = 1000;

  private static final int MOST_FOR_A_DIAGRAM = 200;

  /** The window that holds {@code address}, or the last if the heap is smaller than that. */
  static Heap around(Vm vm, int address) {
    int size = vm.memory().size();
    int from = Math.max(0, Math.min(address, size - 1)) / WINDOW * WINDOW;
    return between(vm, from, Math.min(size, from + WINDOW));
  }

  static Heap between(Vm vm, int from, int to) {
    Memory memory = vm.memory();
    var cells = new TreeMap<Integer, Cell>();
    List<Cells.Run> runs = memory.freeRuns();
    for (int i = 0; i < runs.size(); i++) {
      Cells.Run run = runs.get(i);
      int nextRun = i + 1 < runs.size() ? runs.get(i + 1).start() : Cells.NIL;
      for (int cell = Math.max(from, run.start()); cell < Math.min(to, run.end()); cell++) {
        cells.put(cell, Cell.free(cell + 1 < run.end() ? cell + 1 : nextRun));
      }
    }
    for (int cell = from; cell < to; cell++) {
      cells.computeIfAbsent(cell, address -> Cell.at(vm, address));
    }
    return new Heap(memory.size(), memory.inUse(), from, keepers(vm, from, to), cells);
  }

  /** The whole memory, but with only the cells {@code written}. */
  static Heap changedAt(Vm vm, int[] written) {
    Memory memory = vm.memory();
    var cells = new TreeMap<Integer, Cell>();
    for (int address : written) {
      cells.put(address, Cell.at(vm, address));
    }
    return new Heap(memory.size(), memory.inUse(), 0, keepers(vm, 0, memory.size()), cells);
  }

  /** The whole memory, but with only the cells that are not as {@code known} has them. */
  static Heap changedFrom(Vm vm, Map<Integer, Cell> known) {
    Heap heap = between(vm, 0, vm.memory().size());
    heap.cells.entrySet().removeIf(cell -> cell.getValue().equals(known.get(cell.getKey())));
    return heap;
  }

  private static String keepers(Vm vm, int from, int to) {
    var reachability = new Reachability(vm);
    IntFunction<String> keeper =
        cell ->
            vm.memory().tag(cell) == Tag.FREE
                ? "free"
                : Objects.toString(reachability.keeper(cell), "garbage");
    var runs = new StringJoiner(" ");
    for (int start = from, end = from; start < to; start = end) {
      String name = keeper.apply(start);
      while (end < to && keeper.apply(end).equals(name)) {
        end++;
      }
      runs.add((end - start) + " " + name);
    }
    return runs.toString();
  }

  /** Adds the cells nearest to {@code root}. Code is entered only if {@code root} is code. */
  void addDiagram(Vm vm, int root) {
    Memory memory = vm.memory();
    boolean entersCode = root < size && vm.notes().of(memory, root) != null;
    var seen = new HashSet<Integer>();
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty() && seen.size() < MOST_FOR_A_DIAGRAM) {
      int address = waiting.remove();
      if (address >= 0 && address < size && memory.tag(address) != Tag.FREE && seen.add(address)) {
        Cell cell = Cell.at(vm, address);
        cells.put(address, cell);
        if (entersCode || !cell.kind().equals("code")) {
          waiting.addAll(List.of(cell.car(), cell.cdr()));
        }
      }
    }
  }
}
