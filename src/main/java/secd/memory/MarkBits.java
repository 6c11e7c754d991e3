package secd.memory;

import java.util.Arrays;

/** A bit for each cell, set for those that have been reached from a root. */
public final class MarkBits {
  private static final int NONE = -1;

  private final Cells store;
  private final long[] bits;
  private int[] waiting = new int[256];

  public MarkBits(Cells store) {
    this.store = store;
    this.bits = new long[store.size() / Long.SIZE + 1];
  }

  /**
   * Marks all that {@code root} reaches. One half of a Cons is followed; the other may have to
   * wait.
   */
  public void mark(int root) {
    int count = 0;
    for (int cell = claim(root) ? root : NONE; cell != NONE; ) {
      int car = store.car(cell);
      int cdr = store.cdr(cell);
      boolean followsCdr = claim(cdr);
      if (!claim(car)) {
        cell = followsCdr ? cdr : count > 0 ? waiting[--count] : NONE;
        continue;
      } else if (followsCdr) {
        if (count == waiting.length) {
          waiting = Arrays.copyOf(waiting, 2 * count);
        }
        waiting[count++] = cdr;
      }
      cell = car;
    }
  }

  /** Marks a cell, and says whether it is a Cons that was not marked before. */
  private boolean claim(int cell) {
    if (isMarked(cell)) {
      return false;
    }
    bits[cell >> 6] |= 1L << cell;
    return store.tag(cell) >= Tag.RECIPE;
  }

  public boolean isMarked(int address) {
    return (bits[address >> 6] & 1L << address) != 0;
  }

  int count() {
    int count = 0;
    for (long word : bits) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** The highest address below {@code end} whose mark is {@code marked}, or -1. */
  int lastBefore(int end, boolean marked) {
    long flip = marked ? 0 : -1;
    int index = end >> 6;
    long word = (bits[index] ^ flip) & ((1L << end) - 1);
    while (word == 0 && index > 0) {
      word = bits[--index] ^ flip;
    }
    return index * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
  }
}
