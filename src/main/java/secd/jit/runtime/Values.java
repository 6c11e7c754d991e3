package secd.jit.runtime;

import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Operations;

/**
 * A value in translated code is a long. If it is not negative, it is an address. Otherwise it is a
 * small integer plus {@link #BIAS}, so a sum that leaves the small range shows by its sign. An Int
 * cell's address is a value too: integers are unboxed where they are used, and boxed where stored.
 */
public final class Values {
  public static final long BIAS = Long.MIN_VALUE >> 1;

  /**
   * Not a value. A function returns it when it has left a tail call for its caller's trampoline, or
   * while the JVM stack unwinds.
   */
  public static final long NO_VALUE = Integer.MAX_VALUE;

  private Values() {}

  /**
   * The value of a cell. An opcode's cell stays one, since its place in the text is found by it.
   */
  public static long of(Operations operations, int cell) {
    return operations.debugInfo().get(cell) == null ? unboxCell(operations.memory(), cell) : cell;
  }

  /** The small integer that {@code value} is or points to; any other value is given back. */
  public static long unbox(Memory memory, long value) {
    return value < 0 ? value : unboxCell(memory, (int) value);
  }

  private static long unboxCell(Memory memory, int cell) {
    return memory.tag(cell) == Tag.INT ? memory.word(cell) + BIAS : cell;
  }
}
