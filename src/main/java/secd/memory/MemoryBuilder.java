package secd.memory;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Puts a memory together cell by cell, at given addresses. NIL, T and F are there already. */
public final class MemoryBuilder {
  private final Memory memory;

  public MemoryBuilder(int size, int limit, boolean stress) {
    memory = new Memory(size, limit, stress);
  }

  /** Copies all that {@code root} reaches into a memory of its own. */
  public static Extract extract(Memory from, int root) {
    var moved = new LinkedHashMap<Integer, Integer>();
    var waiting = new ArrayDeque<>(List.of(Cells.NIL, Memory.T, Memory.F, root));
    while (!waiting.isEmpty()) {
      int cell = waiting.remove();
      if (moved.putIfAbsent(cell, moved.size()) == null && !from.isAtom(cell)) {
        waiting.add(from.car(cell));
        waiting.add(from.cdr(cell));
      }
    }
    IntUnaryOperator move = cell -> requireNonNull(moved.get(cell));
    var copy = new MemoryBuilder(moved.size(), moved.size(), false);
    moved.forEach(
        (cell, address) -> {
          if (from.isInt(cell)) {
            copy.setInt(address, from.integer(cell));
          } else if (from.isSymbol(cell)) {
            copy.setSymbol(address, from.name(cell), true);
          } else {
            copy.setCons(
                address,
                from.tag(cell),
                move.applyAsInt(from.car(cell)),
                move.applyAsInt(from.cdr(cell)));
          }
        });
    return new Extract(copy.memory, move.applyAsInt(root));
  }

  /** A value in a memory that holds nothing else. */
  public record Extract(Memory memory, int root) {}

  public void setInt(int address, BigInteger value) {
    memory.setInt(address, value);
  }

  /** Sets a Symbol; {@code interned} is false for a copy that UPD made. */
  public void setSymbol(int address, String name, boolean interned) {
    memory.setSymbol(address, name, interned);
  }

  public void setCons(int address, byte tag, int car, int cdr) {
    memory.set(address, tag, Cells.halves(car, cdr));
  }

  /** The memory, with {@code free} as its free list. The runs must not overlap any cell or run. */
  public Memory build(List<Cells.Run> free) {
    for (int i = free.size() - 1; i >= 0; i--) {
      memory.release(free.get(i).start(), free.get(i).end());
    }
    return memory;
  }
}
