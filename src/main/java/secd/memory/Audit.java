package secd.memory;

import java.util.BitSet;
import java.util.Optional;

/** Checks the invariants of a heap. */
public final class Audit {
  private Audit() {}

  /**
   * The first flaw, if there is one. No Cons may point outside the cells in use, and the free list
   * must hold each free cell once and no other.
   */
  public static Optional<String> check(Cells store) {
    var listed = new BitSet();
    for (Cells.Run run : store.freeRuns()) {
      listed.set(run.start(), run.end());
    }
    for (int cell = 0; cell < store.size(); cell++) {
      byte tag = store.tag(cell);
      if (listed.get(cell) != (tag == Tag.FREE)) {
        return Optional.of(
            "cell "
                + cell
                + (tag == Tag.FREE ? " is neither in use nor free" : " is both in use and free"));
      } else if (tag >= Tag.RECIPE
          && !(isInUse(store, store.car(cell)) && isInUse(store, store.cdr(cell)))) {
        return Optional.of("cell " + cell + " points to a cell that is not in use");
      }
    }
    return Optional.empty();
  }

  public static boolean isInUse(Cells store, int address) {
    return address >= 0 && address < store.size() && store.tag(address) != Tag.FREE;
  }
}
