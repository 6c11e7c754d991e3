package secd.jit.runtime;

/**
 * Each translated call is passed one int: the top of the root stack, and above it how many tail
 * calls in a row have led here. A tail call is a plain JVM call while both are small. After that it
 * bounces: it is left for the nearest caller that waits for a value, so the JVM stack stays
 * bounded.
 */
public final class Depth {
  public static final int ONE_TAIL_CALL = 1 << 24;

  /** The bits that hold the top of the root stack. */
  public static final int TOP = ONE_TAIL_CALL - 1;

  /** Set after 32 tail calls, or once the root stack is 32,768 deep. */
  public static final int TOO_DEEP_FOR_TAIL_CALL = 32 * ONE_TAIL_CALL | (TOP & -(1 << 15));

  private Depth() {}
}
