package secd.memory;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;

/** Finds room when cells run out, by the {@link Collector} and by growing, and keeps the counts. */
public final class HeapManager {
  private final Memory memory;
  private final GrowthPolicy policy;
  private @Nullable Roots roots;
  private boolean suspended;
  private long collections;
  private long nanoseconds;
  private int peakInUse;
  private int peakLive;

  /** The elements that strings and vectors may have in all before the next collection. */
  private long elementAllowance;

  HeapManager(Memory memory, int limit, boolean stress) {
    this.memory = memory;
    this.policy = new GrowthPolicy(limit, stress);
  }

  public void setRoots(Roots roots) {
    this.roots = roots;
  }

  /**
   * Makes sure that {@code cells} are free, unless the memory has no roots and grows as it goes.
   */
  public void reserve(int cells) {
    if (roots != null && (isStressed() || memory.freeList().count(cells) < cells)) {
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
    if (roots == null || suspended) {
      makeRoomWithoutCollecting();
    } else {
      requireRoom(collect(roots, cells) + memory.scheme().weight(), cells);
    }
    if (memory.freeList().count(cells) < cells) {
      throw full();
    }
  }

  /**
   * Makes sure that a string or a vector of so many {@code elements} fits, by collecting if need
   * be.
   */
  public void reserveElements(long elements) {
    long wanted = memory.scheme().weight() + elements;
    if (roots == null || suspended) {
      requireRoom(0, wanted);
    } else if (wanted
        > Math.max(elementAllowance, Math.min(memory.size(), limit() - memory.size()))) {
      int live = collect(roots, 0);
      requireRoom(live + memory.scheme().weight(), elements);
      elementAllowance =
          Math.min(limit() - live, 2 * (memory.scheme().weight() + elements) + memory.size());
    }
  }

  private void requireRoom(long live, long wanted) {
    if (live + wanted > limit() || policy.wouldThrash(live)) {
      throw full();
    }
  }

  /** Grows the heap if no cell is free and it may grow, and says whether one is free then. */
  public boolean makeRoomWithoutCollecting() {
    if (memory.freeList().head() == Cells.NIL) {
      growTo(policy.doubled(memory.size()));
    }
    return memory.freeList().head() != Cells.NIL;
  }

  /** Collects now, and gives the number of cells that were freed. */
  public int collect() {
    int before = memory.inUse();
    return before - collect(requireNonNull(roots), 0);
  }

  /** Collects, grows if some cells are {@code wanted}, and gives the number of live cells. */
  private int collect(Roots owner, int wanted) {
    long start = System.nanoTime();
    collections++;
    peakInUse = peakInUse();
    memory.watcher().collecting();
    int live = new Collector(memory).collect(owner);
    peakLive = Math.max(peakLive, live);
    if (wanted > 0) {
      growTo(policy.sizeFor(memory.size(), (long) live + wanted + owner.weight()));
    }
    if (isStressed()) {
      Audit.require(memory);
    }
    nanoseconds += System.nanoTime() - start;
    memory.watcher().collected();
    return live;
  }

  private void growTo(int size) {
    int before = memory.size();
    if (size > before) {
      memory.resize(size);
      memory.freeList().appendNewCells(before);
    }
  }

  public Fault full() {
    return new Fault(
        Fault.Kind.OUT_OF_MEMORY,
        null,
        "out of memory: the heap of " + Diagnostic.count(limit(), "cell") + " is full",
        List.of(Remedy.Action.RAISE_CELLS));
  }

  public int limit() {
    return policy.limit();
  }

  public boolean isStressed() {
    return policy.stress();
  }

  public long collections() {
    return collections;
  }

  /** A copy of a memory collects at the same steps as the original would. */
  void continueFrom(HeapManager original) {
    collections = original.collections;
    elementAllowance = original.elementAllowance;
  }

  /** Part of a snapshot, since it decides when strings and vectors next cause a collection. */
  public long elementAllowance() {
    return elementAllowance;
  }

  public void setElementAllowance(long elements) {
    elementAllowance = elements;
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
