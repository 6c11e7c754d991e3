package secd.memory;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Puts a memory together cell by cell, at given addresses. NIL is there already. */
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
      if (moved.putIfAbsent(cell, moved.size()) == null) {
        Arrays.stream(from.parts(cell)).forEach(waiting::add);
      }
    }
    IntUnaryOperator move = cell -> requireNonNull(moved.get(cell));
    var copy = new MemoryBuilder(moved.size(), moved.size(), false);
    moved.forEach(
        (cell, address) -> {
          if (from.isInt(cell)) {
            copy.setInt(address, from.integer(cell));
          } else if (from.isSymbol(cell)) {
            if (cell != Cells.NIL) {
              copy.setSymbol(address, from.name(cell), true);
            }
          } else if (from.isAtom(cell)) {
            copySchemeCell(copy.memory, address, from, cell, move);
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

  /** Copies all that {@code root} reaches into a memory that has no roots yet, as plain data. */
  public static int copyInto(Memory to, Memory from, int root) {
    var moved = new HashMap<Integer, Integer>();
    var unfilled = new ArrayList<Integer>();
    for (var waiting = new ArrayDeque<>(List.of(root)); !waiting.isEmpty(); ) {
      int cell = waiting.pop();
      if (from.isInt(cell) || from.isSymbol(cell)) {
        moved.computeIfAbsent(
            cell,
            atom -> from.isInt(atom) ? to.number(from.integer(atom)) : to.symbol(from.name(atom)));
      } else if (!moved.containsKey(cell)) {
        moved.put(cell, to.cons(Cells.NIL, Cells.NIL));
        unfilled.add(cell);
        Arrays.stream(from.parts(cell)).forEach(waiting::push);
      }
    }
    IntUnaryOperator move = cell -> requireNonNull(moved.get(cell));
    for (int cell : unfilled) {
      if (from.isAtom(cell)) {
        copySchemeCell(to, move.applyAsInt(cell), from, cell, move);
        continue;
      }
      byte tag =
          from.tag(cell) == Tag.FORCED
              ? Tag.FORCED
              : from.isRecipe(cell) ? Tag.RECIPE : from.isClosure(cell) ? Tag.CLOSURE : Tag.CONS;
      to.rewrite(
          move.applyAsInt(cell),
          tag,
          move.applyAsInt(from.car(cell)),
          move.applyAsInt(from.cdr(cell)));
    }
    return move.applyAsInt(root);
  }

  private static void copySchemeCell(
      Memory to, int address, Memory from, int cell, IntUnaryOperator move) {
    to.scheme().setCopy(address, from.scheme(), cell);
    if (to.scheme().holdsCells(address)) {
      int[] elements = to.scheme().elements(address);
      Arrays.setAll(elements, i -> move.applyAsInt(elements[i]));
    }
  }

  /** For setting floats, strings, vectors and Scheme's other values. */
  public SchemeCells scheme() {
    return memory.scheme();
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
  public Memory build(List<FreeList.Run> free) {
    for (int i = free.size() - 1; i >= 0; i--) {
      memory.freeList().prepend(free.get(i).start(), free.get(i).end());
    }
    return memory;
  }
}
