package secd.jit.runtime;

import secd.memory.BumpAllocator;
import secd.memory.Tag;

/**
 * Makes the slow path of an allocation run now and then, though the heap has room.
 *
 * <p>HotSpot leaves out a path that has never run, and compiles the whole method again when it
 * does. Sooner or later every allocation meets the end of a run of free cells, so a method would be
 * compiled once for each that it has. Therefore the end of each <em>page</em> of addresses counts
 * as such an end too, and HotSpot sees all the slow paths before its first compilation.
 */
final class Pages {
  private static final int CELLS = 1024;

  private Pages() {}

  /** Whether so many cells from {@code start} on stop short of the end of its page. */
  static boolean fits(int start, int cells) {
    return (start & (CELLS - 1)) < CELLS - cells;
  }

  /**
   * Skips a cell where {@code cells} do not fit. Otherwise a loop that takes, say, 8 cells a turn
   * would always meet the end of a page at the same allocation.
   */
  static void shift(BumpAllocator allocator, int cells) {
    if (cells < CELLS && !fits(allocator.next(), cells) && allocator.hasRun(cells + 1)) {
      allocator.take(Tag.INT, 0);
    }
  }
}
