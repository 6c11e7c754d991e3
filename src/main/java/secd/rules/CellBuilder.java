package secd.rules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Gives cells to the new values of one step.
 *
 * <p>Any allocation may collect. The old registers keep the old cells alive, but W alone must keep
 * the new ones, which may belong to four registers. So the new pairs are first taken as one list
 * that hangs from W, with the new atoms as its items. Once every cell is there, each pair gets its
 * true car and cdr.
 */
final class CellBuilder {
  private record Change(Value pair, boolean isCar, Value value) {}

  private final Host host;
  private final Memory memory;
  private final int opcode;
  private final List<Value.NewPair> pairs = new ArrayList<>();
  private final List<Value> atoms = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();
  private final IdentityHashMap<Value, Integer> addresses = new IdentityHashMap<>();

  /** {@code opcode} is the cell of the instruction that is running. */
  CellBuilder(Host host, int opcode) {
    this.host = host;
    this.memory = host.memory();
    this.opcode = opcode;
  }

  /** Notes a SET-CAR or a SET-CDR, which {@link #build} makes last. */
  void change(Value pair, boolean isCar, Value value) {
    changes.add(new Change(pair, isCar, value));
    add(pair);
    add(value);
  }

  /** Makes all the cells and all the changes, and gives the addresses of {@code results}. */
  int[] build(List<Value> results) {
    for (Value result : results) {
      add(result);
    }
    allocate();
    for (Value.NewPair pair : pairs) {
      memory.rewrite(address(pair), pair.tag(), address(pair.car()), address(pair.cdr()));
    }
    for (Change change : changes) {
      make(change);
    }
    int[] cells = new int[results.size()];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = address(results.get(i));
    }
    return cells;
  }

  /** Lists what is new within {@code value}, inner parts first. */
  private void add(Value value) {
    if (value instanceof Value.Cell || addresses.putIfAbsent(value, Cells.NIL) != null) {
      return;
    } else if (value instanceof Value.NewPair pair) {
      add(pair.cdr());
      add(pair.car());
      pairs.add(pair);
    } else if (value instanceof Value.NewSymbol symbol
        && symbol.name().equals(memory.name(opcode))) {
      addresses.put(value, opcode); // An instruction that runs again keeps its place in the source.
    } else {
      atoms.add(value);
    }
  }

  private void allocate() {
    int held = Cells.NIL;
    for (int i = 0; i < Math.max(pairs.size(), atoms.size()); i++) {
      held = memory.cons(Cells.NIL, held);
      host.hold(held);
      if (i < pairs.size()) {
        addresses.put(pairs.get(i), held);
      }
      if (i < atoms.size()) {
        int atom = newAtom(atoms.get(i));
        addresses.put(atoms.get(i), atom);
        memory.rewrite(held, Tag.CONS, atom, memory.cdr(held));
      }
    }
  }

  private int newAtom(Value atom) {
    return atom instanceof Value.NewNumber number
        ? memory.anyNumber(number.value())
        : memory.symbol(((Value.NewSymbol) atom).name());
  }

  /** Setting the car of a dummy frame fills it, as RAP does. */
  private void make(Change change) {
    int pair = address(change.pair());
    int value = address(change.value());
    byte tag = memory.tag(pair);
    if (change.isCar()) {
      memory.rewrite(pair, tag == Tag.DUMMY ? Tag.CONS : tag, value, memory.cdr(pair));
    } else {
      memory.rewrite(pair, tag, memory.car(pair), value);
    }
  }

  private int address(Value value) {
    return value instanceof Value.Cell cell ? cell.address() : requireNonNull(addresses.get(value));
  }
}
