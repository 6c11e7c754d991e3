package secd.view;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.memory.Marker;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Which register keeps each of some cells alive: the first root, in the collector's order, to reach
 * it.
 */
public final class Reachability {
  private final Map<Register, Integer> marked = new LinkedHashMap<>();
  private final @Nullable Register[] keepers;
  private final int from;

  /**
   * Marks from the roots of {@code vm}, without changing it, and notes the cells from one up to
   * another.
   */
  public Reachability(Vm vm, int from, int to) {
    this.from = from;
    keepers = new Register[to - from];
    var marker = new Marker(vm.memory());
    for (Register root : vm.roots()) {
      int before = marker.markedCells();
      marker.markFrom(vm.get(root));
      marked.put(root, marker.markedCells() - before);
      for (int i = 0; i < keepers.length; i++) {
        if (keepers[i] == null && marker.marks().isMarked(from + i)) {
          keepers[i] = root;
        }
      }
    }
  }

  /** Null for garbage and for a free cell. */
  public @Nullable Register keeper(int address) {
    return keepers[address - from];
  }

  /**
   * The roots in order, each with the number of cells in the whole heap that it is the first to
   * reach.
   */
  public Map<Register, Integer> marksByRoot() {
    return marked;
  }

  /** Every root that reaches {@code address}. */
  public static List<Register> allKeepers(Vm vm, int address) {
    return vm.roots().stream()
        .filter(
            root -> {
              var marker = new Marker(vm.memory());
              marker.markFrom(vm.get(root));
              return marker.marks().isMarked(address);
            })
        .toList();
  }
}
