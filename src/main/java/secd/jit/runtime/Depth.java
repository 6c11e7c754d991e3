package secd.jit.runtime;

/**
 * Each translated call is passed one long that says how deep it is. The low half is the top of the
 * shadow stack. Above that is the number of tail calls in a row, and above that the JVM stack in
 * use, which overflows into the sign when it is used up.
 */
public final class Depth {
  /** One unit of JVM stack, which is a generous bound on a small method's frame. */
  public static final long JVM_UNIT = 1L << 41;

  public static final int BYTES_A_JVM_UNIT = 320;

  /**
   * The JVM stack that translated calls may take, which is some 4,000 calls. Then they all return,
   * and only their shadow frames stay.
   */
  public static final int JVM_UNITS_A_SEGMENT = 1 << 13;

  public static final long ONE_TAIL_CALL = 1L << 32;

  /** All but the count of tail calls. */
  public static final long STACKS = ~(JVM_UNIT - ONE_TAIL_CALL);

  /**
   * A tail call is a plain JVM call until one of these bits is set: after 32 in a row, or when the
   * JVM stack is used up. Then it returns to the trampoline of the nearest waiting caller.
   */
  public static final long NEEDS_TRAMPOLINE = Long.MIN_VALUE | 32 * ONE_TAIL_CALL;

  private static final long EMPTY_SEGMENT = Long.MAX_VALUE - JVM_UNITS_A_SEGMENT * JVM_UNIT + 1;

  private Depth() {}

  /**
   * The depth at the start of a segment of JVM stack, where the shadow stack ends at {@code top}.
   */
  public static long ofNewSegment(int top) {
    return EMPTY_SEGMENT + top;
  }

  /** How many units of its segment are in use at {@code depth}. */
  public static int jvmUnits(long depth) {
    return (int) ((depth - EMPTY_SEGMENT) / JVM_UNIT);
  }

  public static boolean isSegmentFull(long depth) {
    return depth < 0;
  }

  public static int top(long depth) {
    return (int) depth;
  }

  /** Whether neither stack is used up, where the shadow stack ends at {@code limit}. */
  static boolean hasRoom(long depth, int limit) {
    return top(depth) < limit && !isSegmentFull(depth);
  }
}
