package secd.memory;

import static java.util.Objects.requireNonNull;

import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;

/** Mark and sweep, and the growth of the heap. */
public final class Collector {
  /** A heap below this size doubles at each collection, since collecting it often saves nothing. */
  private static final int COMFORTABLE_SIZE = 1 << 18;

  /** Up to this size the heap is kept at 8 times the live cells; beyond it, at twice. */
  private static final int ROOMY_SIZE = 1 << 23;

  private final Memory memory;
  private final int limit;
  private final boolean stress;
  private @Nullable Roots roots;
  private boolean suspended;
  private long collections;
  private long nanoseconds;
  private int peakInUse;
  private int peakLive;

  Collector(Memory memory, int limit, boolean stress) {
    this.memory = memory;
    this.limit = limit;
    this.stress = stress;
  }

  public void setRoots(Roots roots) {
    this.roots = roots;
  }

  /**
   * Makes sure that {@code cells} are free, unless the memory has no roots and grows as it goes.
   */
  public void reserve(int cells) {
    if (roots != null && (stress || memory.countFree(cells) < cells)) {
      makeRoom(cells);
    }
  }

  /** Runs {@code work}, whose allocations grow the heap if they must but never collect. */
  public <T> T withoutCollecting(Supplier<T> work) {
    boolean before = suspended;
    suspended = true;
    try {
      return work.get();
    } finally {
      suspended = before;
    }
  }

  /** Collects, or else grows, so that {@code cells} are free. */
  public void makeRoom(int cells) {
    if (roots != null && !suspended) {
      collect(roots, cells);
    } else {
      makeRoomWithoutCollecting();
    }
    if (memory.countFree(cells) < cells) {
      throw full();
    }
  }

  /** Grows the heap if no cell is free and it may grow, and says whether one is free then. */
  public boolean makeRoomWithoutCollecting() {
    if (memory.free() == Cells.NIL && memory.size() < limit) {
      int size = memory.size();
      memory.resize((int) Math.min(limit, 2L * size));
      memory.release(size, memory.size());
    }
    return memory.free() != Cells.NIL;
  }

  /** Collects now, and gives the number of cells that were freed. */
  public int collect() {
    int before = memory.inUse();
    collect(requireNonNull(roots), 0);
    return before - memory.inUse();
  }

  private void collect(Roots owner, int wanted) {
    long start = System.nanoTime();
    collections++;
    peakInUse = peakInUse();
    Watcher watcher = memory.watcher();
    if (watcher != null) {
      watcher.collecting();
    }
    var marks = new MarkBits(memory);
    owner.markRoots(marks::mark);
    IntPredicate isLive = marks::isMarked;
    owner.forgetDead(isLive);
    memory.symbols.forgetDead(isLive);
    memory.bigInts.forgetDead(isLive);
    int live = marks.count();
    peakLive = Math.max(peakLive, live);
    int marked = memory.size();
    if (wanted > 0) {
      grow((long) live + wanted + owner.weight());
    }
    sweep(marks, marked);
    if (stress) {
      Audit.check(memory)
          .ifPresent(
              flaw -> {
                throw new IllegalStateException("the heap fails its audit: " + flaw);
              });
    }
    nanoseconds += System.nanoTime() - start;
    if (watcher != null) {
      watcher.collected();
    }
    // A large heap that is all but full would collect again and again for a few cells each time.
    if (wanted > 0 && limit > ROOMY_SIZE && live > limit - limit / 8) {
      throw full();
    }
  }

  /** The new size follows from the old and from the live cells alone, so a replay grows alike. */
  private void grow(long needed) {
    long size = memory.size();
    long wanted = stress ? 2 * needed : Math.max(2 * needed, Math.min(8 * needed, ROOMY_SIZE));
    if (size >= wanted && (stress || size >= COMFORTABLE_SIZE)) {
      return;
    }
    do {
      size *= 2;
    } while (size < wanted);
    // Growing holds both heaps at once, so a last small step is joined to the one before it.
    int target = (int) (size > limit * 3L / 5 ? limit : size);
    try {
      if (target > memory.size()) {
        memory.resize(target);
      }
    } catch (OutOfMemoryError e) {
      throw Fault.ofJavaHeap();
    }
  }

  /** Frees each run of unmarked cells, from the top down, so that the free list ascends. */
  private void sweep(MarkBits marks, int marked) {
    memory.emptyFreeList();
    int freed = 0;
    int end = marked < memory.size() ? memory.size() : marks.lastBefore(marked, false) + 1;
    while (end > 0) {
      int start = marks.lastBefore(Math.min(end, marked), true) + 1;
      memory.release(start, end);
      if (freed < Cells.HEADROOM && !stress) {
        memory.lowWater = Math.max(0, end - (Cells.HEADROOM - freed));
      }
      freed += end - start;
      end = marks.lastBefore(start, false) + 1;
    }
    if (freed < Cells.HEADROOM) {
      memory.lowWater = 0;
    }
  }

  Fault full() {
    return new Fault(
        Fault.Kind.OUT_OF_MEMORY,
        "out of memory: the heap of " + Diagnostic.count(limit, "cell") + " is full",
        "if the program needs more, raise --cells");
  }

  public int limit() {
    return limit;
  }

  public boolean isStressed() {
    return stress;
  }

  public long collections() {
    return collections;
  }

  public void setCollections(long collections) {
    this.collections = collections;
  }

  /** The time spent collecting. */
  public long nanoseconds() {
    return nanoseconds;
  }

  /** The most cells that have been in use at once, garbage included. */
  public int peakInUse() {
    return Math.max(peakInUse, memory.inUse());
  }

  /** The most cells that any collection has found alive. */
  public int peakLive() {
    return peakLive;
  }
}
