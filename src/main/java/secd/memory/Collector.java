package secd.memory;

/**
 * One collection by mark and sweep. A cell is live if a root reaches it through cars and cdrs, and
 * every other cell goes on the free list. No cell moves. {@link HeapManager} decides when.
 */
public final class Collector {
  private final Memory memory;
  private final MarkBits marks;
  private int markedCells;

  /** Marked cells whose car and cdr are still to be looked at. */
  private final WorkList waiting = new WorkList();

  public Collector(Memory memory) {
    this.memory = memory;
    this.marks = new MarkBits(memory.size());
  }

  void collect(Roots roots) {
    roots.markRoots(this::markFrom);
    forgetDead(roots);
    sweep();
  }

  /** Marks all that {@code root} reaches. Recursion would overflow on a long list. */
  public void markFrom(int root) {
    mark(root);
    while (!waiting.isEmpty()) {
      int cell = waiting.pop();
      mark(memory.cdr(cell));
      mark(memory.car(cell));
    }
  }

  /** A cell joins the work list only when it is first marked, so a cycle is followed once. */
  private void mark(int cell) {
    if (!marks.isMarked(cell)) {
      marks.set(cell);
      markedCells++;
      if (memory.isCons(cell)) {
        waiting.push(cell);
      }
    }
  }

  /** Tables that are keyed by address must not outlive the cell, whose address will be reused. */
  private void forgetDead(Roots roots) {
    roots.forgetDead(marks::isMarked);
    memory.symbols.forgetDead(marks::isMarked);
    memory.bigInts.forgetDead(marks::isMarked);
  }

  /** Frees each run of unmarked cells, from the top down, so that the free list ascends. */
  private void sweep() {
    FreeList free = memory.freeList();
    free.clear();
    int end = marks.lastUnmarkedBefore(memory.size()) + 1;
    while (end > 0) {
      int start = marks.lastMarkedBefore(end) + 1;
      free.prepend(start, end);
      end = marks.lastUnmarkedBefore(start) + 1;
    }
  }

  /** What has been marked so far. */
  public MarkBits marks() {
    return marks;
  }

  public int markedCells() {
    return markedCells;
  }
}
