package secd.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The arrays of cells, and the free list that is threaded through them.
 *
 * <p>A cell is a tag and a 64-bit word: 9 bytes. Free cells lie in runs of neighbours. The first
 * cell of a run holds where the run ends and where the next one starts, so a sweep writes one link
 * a run and an allocation is an increment.
 */
public abstract sealed class Store permits Memory {
  /** The address of the symbol NIL, which also ends the free list. */
  public static final int NIL = 0;

  /** How many cells {@link #hasHeadroom} promises. */
  public static final int HEADROOM = 64;

  long[] words;
  byte[] tags;

  /** While the head of the free list is below this address, {@link #HEADROOM} cells are free. */
  int lowWater;

  private int free;
  private int runEnd;
  private int nextRun;

  Store(int size) {
    words = new long[size];
    tags = new byte[size];
  }

  Store(Store original) {
    words = original.words.clone();
    tags = original.tags.clone();
    lowWater = original.lowWater;
    free = original.free;
    runEnd = original.runEnd;
    nextRun = original.nextRun;
  }

  /** The number of cells, free or not. */
  public final int size() {
    return tags.length;
  }

  public final byte tag(int address) {
    return tags[address];
  }

  public final int car(int cons) {
    return (int) (words[cons] >> 32);
  }

  public final int cdr(int cons) {
    return (int) words[cons];
  }

  /** The value of an Int, the number of a Symbol's name, or both halves of a Cons. */
  public final long word(int address) {
    return words[address];
  }

  /** The word of a Cons. */
  public static long halves(int car, int cdr) {
    return (long) car << 32 | cdr;
  }

  /** Sets a cell, unseen by any watcher. */
  public final void set(int address, byte tag, long word) {
    tags[address] = tag;
    words[address] = word;
  }

  /** Changes only what a cell is flagged as, unseen by any watcher. */
  public final void retag(int address, byte tag) {
    tags[address] = tag;
  }

  /** The head of the free list: the register FF. */
  public final int free() {
    return free;
  }

  /** Whether {@link #take} may be called {@link #HEADROOM} times. It may say no too early. */
  public final boolean hasHeadroom() {
    return free > NIL && free < lowWater;
  }

  /** Fills the head of the free list, which must not be empty. This never collects. */
  public final int take(byte tag, long word) {
    int address = free++;
    if (free == runEnd) {
      enterRun(nextRun);
    }
    set(address, tag, word);
    return address;
  }

  /** NIL's word is 0, so entering it as a run leaves the list empty. */
  private void enterRun(int start) {
    free = start;
    runEnd = car(start);
    nextRun = cdr(start);
  }

  /** Puts the cells from {@code start} up to {@code end} at the front of the free list. */
  final void release(int start, int end) {
    if (free != NIL) {
      words[free] = halves(runEnd, nextRun);
    }
    Arrays.fill(tags, start, end, Tag.FREE);
    nextRun = free;
    free = start;
    runEnd = end;
  }

  final void emptyFreeList() {
    enterRun(NIL);
    lowWater = 0;
  }

  /** Neighbouring free cells, from {@code start} up to {@code end}. */
  public record Run(int start, int end) {}

  /** The free list, in order. */
  public final List<Run> freeRuns() {
    var runs = new ArrayList<Run>();
    if (free != NIL) {
      runs.add(new Run(free, runEnd));
      for (int start = nextRun; start != NIL; start = cdr(start)) {
        runs.add(new Run(start, car(start)));
      }
    }
    return runs;
  }

  /** Counts the free cells, but stops once it has found {@code enough}. */
  public final int countFree(int enough) {
    int count = runEnd - free;
    for (int start = nextRun; start != NIL && count < enough; start = cdr(start)) {
      count += car(start) - start;
    }
    return count;
  }

  /** Cells that are not free, whether live or garbage. */
  public final int inUse() {
    return size() - countFree(size());
  }

  /** Changes the number of cells. The caller mends the free list. */
  final void resize(int size) {
    long[] newWords = Arrays.copyOf(words, size);
    tags = Arrays.copyOf(tags, size);
    words = newWords;
  }
}
