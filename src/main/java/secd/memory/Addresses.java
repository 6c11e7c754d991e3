package secd.memory;

import java.util.BitSet;
import java.util.function.IntPredicate;

/** Sets of addresses that are kept beside a memory. */
public final class Addresses {
  private Addresses() {}

  /** Removes the cells that a collection is about to free, since their addresses will be reused. */
  public static void forgetDead(BitSet cells, IntPredicate isLive) {
    for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
      if (!isLive.test(cell)) {
        cells.clear(cell);
      }
    }
  }
}
