package secd.replay;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.memory.MarkBits;
import secd.memory.Memory;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Which register keeps each cell alive: the first root, in the collector's order, that reaches it.
 */
public final class Reachability {
  private final Map<Register, MarkBits> reached = new LinkedHashMap<>();

  /** Marks from the roots of {@code vm} as they are now, without changing it. */
  public Reachability(Vm vm) {
    Memory memory = vm.memory();
    for (Register register : vm.roots()) {
      var marks = new MarkBits(memory);
      marks.mark(vm.get(register));
      reached.put(register, marks);
    }
  }

  /** Every root that reaches {@code address}; none for garbage and for a free cell. */
  public List<Register> keepers(int address) {
    return reached.keySet().stream()
        .filter(root -> requireNonNull(reached.get(root)).isMarked(address))
        .toList();
  }

  /** The root that a collection would first mark {@code address} from. */
  public @Nullable Register keeper(int address) {
    for (var entry : reached.entrySet()) {
      if (entry.getValue().isMarked(address)) {
        return entry.getKey();
      }
    }
    return null;
  }
}
