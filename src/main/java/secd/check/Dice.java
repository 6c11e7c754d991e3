package secd.check;

/**
 * Seeded random numbers, by SplitMix64. They are the same on the JVM and on the page, where {@code
 * java.util.Random} has another algorithm.
 */
public final class Dice {
  private long state;

  public Dice(long seed) {
    state = seed;
  }

  /** From 0 up to, but without, {@code bound}. */
  public int nextInt(int bound) {
    state += 0x9E3779B97F4A7C15L;
    long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return (int) (((mixed ^ (mixed >>> 31)) >>> 1) % bound);
  }
}
