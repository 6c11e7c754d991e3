package secd.memory;

import java.util.Arrays;

/** A bit for each cell, set for those that have been reached from a root. */
public final class Marks {
  private final Store store;
  private final long[] bits;
  private int[] waiting = new int[256];

  public Marks(Store store) {
    this.store = store;
    this.bits = new long[store.size() / Long.SIZE + 1];
  }

  /** Marks all that {@code root} reaches. Cars are followed at once; cdrs wait on a work list. */
  public void mark(int root) {

    int count = 0;
    int cell = root;
    while (true) {
      if (!isMarked(cell)) {
        bits[cell >> 6] |= 1L << cell;
        if (store.tag(cell) >= Tag.RECIPE) {
          if (count == waiting.length) {
            waiting = Arrays.copyOf(waiting, 2 * count);
          }
          waiting[count++] = store.cdr(cell);
          cell = store.car(cell);
          continue;
        }
      }
      if (count == 0) {
        return;
      }
      cell = waiting[--count];
    }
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
