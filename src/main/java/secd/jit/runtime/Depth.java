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
   * The most JVM stack: the units that reach the sign. Deeper recursion goes on in the stepper,
   * whose dump is in cells.
   */
  public static final int MAX_JVM_UNITS = (int) (Long.MAX_VALUE / JVM_UNIT + 1);

  public static final long ONE_TAIL_CALL = 1L << 32;

  /** All but the count of tail calls. */
  public static final long STACKS = ~(JVM_UNIT - ONE_TAIL_CALL);

  /**
   * A tail call is a plain JVM call until one of these bits is set: after 32 in a row, 32,768 slots
   * deep, or when the JVM stack is used up. Then it returns to the trampoline of the nearest
   * waiting caller, which bounds the JVM stack.
   */
  public static final long NEEDS_TRAMPOLINE =
      Long.MIN_VALUE | 32 * ONE_TAIL_CALL | (ONE_TAIL_CALL - (1 << 15));

  private Depth() {}

  /** The depth outside all calls, on a JVM stack with room for so many units. */
  public static long initial(long jvmUnits) {
    return (MAX_JVM_UNITS - Math.min(MAX_JVM_UNITS, jvmUnits)) * JVM_UNIT;
  }

  public static int top(long depth) {
    return (int) depth;
  }

  /** Whether neither stack is used up, where the shadow stack ends at {@code limit}. */
  static boolean hasRoom(long depth, int limit) {
    return top(depth) < limit && depth >= 0;
  }
}
