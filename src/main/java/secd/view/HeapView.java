package secd.view;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import secd.memory.Cells;
import secd.memory.FreeList;
import secd.vm.Register;
import secd.vm.Vm;

/** A window on the memory: the cells from address {@code from} on, and what keeps them alive. */
public record HeapView(int from, List<CellView> cells, Reachability reachability) {
  /** The registers that are drawn on the cells that they point to. */
  private static final List<Register> TAGGED =
      List.of(Register.S, Register.E, Register.C, Register.D, Register.R, Register.W, Register.FF);

  public static HeapView between(Vm vm, int from, int to) {
    var cells = new ArrayList<CellView>();
    for (int address = from; address < to; address++) {
      cells.add(CellView.at(vm, address));
    }
    List<FreeList.Run> runs = vm.memory().freeList().runs();
    for (int i = 0; i < runs.size(); i++) {
      FreeList.Run run = runs.get(i);
      int nextRun = i + 1 < runs.size() ? runs.get(i + 1).start() : Cells.NIL;
      for (int cell = Math.max(from, run.start()); cell < Math.min(to, run.end()); cell++) {
        cells.set(
            cell - from,
            new CellView(CellView.Kind.FREE, "", -1, cell + 1 < run.end() ? cell + 1 : nextRun));
      }
    }
    return new HeapView(from, cells, new Reachability(vm, from, to));
  }

  /** The names of the registers that point to a cell, as in "S D". None is drawn on NIL. */
  public static String registersAt(Vm vm, int address) {
    return TAGGED.stream()
        .filter(register -> address != Cells.NIL && vm.get(register) == address)
        .map(Register::name)
        .collect(Collectors.joining(" "));
  }
}
