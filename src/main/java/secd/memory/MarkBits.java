package secd.memory;

/** One bit for each cell, set for those that a root has reached. */
public final class MarkBits {
  private final long[] words;

  MarkBits(int cells) {
    words = new long[cells / Long.SIZE + 1];
  }

  void set(int address) {
    words[address >> 6] |= 1L << address;
  }

  public boolean isMarked(int address) {
    return (words[address >> 6] & 1L << address) != 0;
  }

  /** The highest marked address below {@code end}, or -1. */
  int lastMarkedBefore(int end) {
    return lastSetBefore(end, 0);
  }

  /** The highest unmarked address below {@code end}, or -1. */
  int lastUnmarkedBefore(int end) {
    return lastSetBefore(end, ~0L);
  }

  /** Searches 64 bits at a time, each word inverted by {@code flip}. */
  private int lastSetBefore(int end, long flip) {
    int index = end >> 6;
    long word = (words[index] ^ flip) & ((1L << end) - 1);
    while (word == 0 && index > 0) {
      word = words[--index] ^ flip;
    }
    return index * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(word);
  }
}
