package secd.memory;

/**
 * Allocation for translated code, which checks once for room and then takes several cells. Nothing
 * here collects or tells a watcher. It is a record because HotSpot treats a record's fields as
 * constants.
 */
public record BumpAllocator(Memory memory, FreeList freeList) {
  /** About how many cells translated code takes before it comes back for more. */
  static final int PAGE = 1024;

  public BumpAllocator(Memory memory) {
    this(memory, memory.freeList());
  }

  /**
   * Moves {@link FreeList#limit} on by a page, though the run may be much longer.
   *
   * <p>HotSpot leaves out a path that has never run, and compiles the whole method again when it
   * does. Sooner or later every allocation meets the end of a run, so a method would be compiled
   * once for each that it has. With pages, HotSpot has seen them all before it first compiles. The
   * length varies, or a loop would always meet the end at the same allocation.
   */
  public void turnPage() {
    int variation = (freeList.head * 0x9E3779B9) >>> 26; // A hash from 0 to 63.
    freeList.limit = Math.min(freeList.runEnd, freeList.head + PAGE + variation);
  }

  /** Fills the head of the free list, which must not be empty. */
  public int take(byte tag, long word) {
    int address = freeList.take();
    memory.set(address, tag, word);
    return address;
  }

  /** Spares the sweep from tagging free cells, which only views and the audit read. */
  public void suspendWiping() {
    freeList.wipes = false;
  }

  /** Tags the cells that have been freed meanwhile. A later run's first cell is tagged already. */
  public void resumeWiping() {
    freeList.wipes = true;
    memory.wipe(freeList.head, freeList.runEnd);
    for (int start = freeList.nextRun; start != Cells.NIL; start = memory.cdr(start)) {
      memory.wipe(start + 1, memory.car(start));
    }
  }
}
