package secd.memory;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** Checks the invariants of a heap. */
public final class Audit {
  private Audit() {}

  /**
   * The first flaw, if there is one. No Cons may point outside the cells in use, and the free list
   * must hold each free cell once and no other.
   */
  public static Optional<String> check(Memory memory) {
    var listed = new BitSet();
    for (FreeList.Run run : memory.freeList().runs()) {
      listed.set(run.start(), run.end());
    }
    for (int cell = 0; cell < memory.size(); cell++) {
      byte tag = memory.tag(cell);
      if (listed.get(cell) != (tag == Tag.FREE)) {
        return Optional.of(
            "cell "
                + cell
                + (tag == Tag.FREE ? " is neither in use nor free" : " is both in use and free"));
      } else if (!pointsToCellsInUse(memory, cell)) {
        return Optional.of("cell " + cell + " points to a cell that is not in use");
      }
    }
    return Optional.empty();
  }

  private static boolean pointsToCellsInUse(Memory memory, int cell) {
    if (memory.isCons(cell)) {
      return isInUse(memory, memory.car(cell)) && isInUse(memory, memory.cdr(cell));
    }
    return !memory.scheme().holdsCells(cell)
        || Arrays.stream(memory.scheme().elements(cell))
            .allMatch(element -> isInUse(memory, element));
  }

  static void require(Memory memory) {
    Optional<String> flaw = check(memory);
    if (flaw.isPresent()) {
      throw new IllegalStateException("the heap fails its audit: " + flaw.get());
    }
  }

  public static boolean isInUse(Memory memory, int address) {
    return address >= 0 && address < memory.size() && memory.tag(address) != Tag.FREE;
  }
}
