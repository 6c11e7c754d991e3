package secd.memory;

/**
 * Allocation for translated code, which checks once for room and then takes several cells. Nothing
 * here collects or tells a watcher. It is a record because HotSpot treats a record's fields as
 * constants.
 */
public record BumpAllocator(Memory memory, FreeList freeList) {
  public BumpAllocator(Memory memory) {
    this(memory, memory.freeList());
  }

  /** Whether the {@code cells} from FF on are free, and their run goes on after them. */
  public boolean hasRun(int cells) {
    return freeList.head + cells < freeList.runEnd;
  }

  /** The first cell of the run. */
  public int next() {
    return freeList.head;
  }

  /** Takes the cells from FF up to {@code end}, within what {@link #hasRun} has promised. */
  public void takeUpTo(int end) {
    freeList.head = end;
  }

  /** Whether {@link #take} may be called so many times. */
  public boolean hasFree(int cells) {
    return freeList.count(cells) >= cells;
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
