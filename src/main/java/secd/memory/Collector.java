package secd.memory;

/**
 * Collection by mark and sweep. A cell is live if a root reaches it, and every other cell goes on
 * the free list. No cell moves. {@link HeapManager} decides when.
 */
record Collector(Memory memory) {
  /** Collects, and gives the number of live cells. */
  int collect(Roots roots) {
    var marker = new Marker(memory);
    roots.markRoots(marker::markFrom);
    forgetDead(roots, marker.marks());
    sweep(marker.marks());
    return marker.markedCells();
  }

  /** Tables that are keyed by address must not outlive the cell, whose address will be reused. */
  private void forgetDead(Roots roots, MarkBits marks) {
    roots.forgetDead(marks::isMarked);
    memory.symbols.forgetDead(marks::isMarked);
    memory.bigInts.forgetDead(marks::isMarked);
    memory.scheme().forgetDead(marks::isMarked);
  }

  /** Frees each run of unmarked cells, from the top down, so that the free list ascends. */
  private void sweep(MarkBits marks) {
    FreeList free = memory.freeList();
    free.clear();
    int end = marks.lastUnmarkedBefore(memory.size()) + 1;
    while (end > 0) {
      int start = marks.lastMarkedBefore(end) + 1;
      free.prepend(start, end);
      end = marks.lastUnmarkedBefore(start) + 1;
    }
  }
}
