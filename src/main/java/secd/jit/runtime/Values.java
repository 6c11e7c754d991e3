package secd.jit.runtime;

import java.math.BigInteger;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Operations;

/**
 * A value in translated code is a long of one of three kinds:
 *
 * <ul>
 *   <li>An <b>address</b>, if its upper half is 0.
 *   <li>A <b>small integer</b> plus {@link #BIAS}, if it is negative. So a sum that leaves the
 *       small range shows by its sign.
 *   <li>A <b>small float</b>, if its top bits are 01. It has the whole mantissa but only 9 bits of
 *       exponent, so it lies between about 1e-77 and 1e77 in size.
 * </ul>
 *
 * <p>The address of a number's cell is a value too. Numbers are unboxed where they are used, and
 * boxed where they are stored.
 */
public final class Values {
  public static final long BIAS = Long.MIN_VALUE >> 1;

  /**
   * Not a value. A function returns it when it has left a tail call for its caller's trampoline, or
   * while the JVM stack unwinds. A fast path gives it when it does not apply.
   */
  public static final long NO_VALUE = Integer.MAX_VALUE;

  private static final long LEAST_FLOAT = 1L << 62;

  /** Moves the 512 exponents around that of 1.0 to the values from {@link #LEAST_FLOAT} on. */
  private static final long FLOAT_BIAS = LEAST_FLOAT - ((Double.MAX_EXPONENT - 256L) << 53);

  private Values() {}

  public static boolean isAddress(long value) {
    return value >>> Integer.SIZE == 0;
  }

  public static boolean isSmallFloat(long value) {
    return value >= LEAST_FLOAT;
  }

  /** The small float for {@code x}, if there is one: ask {@link #isSmallFloat} of the result. */
  public static long encode(double x) {
    return Long.rotateLeft(Double.doubleToRawLongBits(x), 1) + FLOAT_BIAS;
  }

  public static double decode(long smallFloat) {
    return Double.longBitsToDouble(Long.rotateRight(smallFloat - FLOAT_BIAS, 1));
  }

  /**
   * The value of a cell, unboxed. An opcode stays boxed, since its position is found by its
   * address.
   */
  public static long of(Operations operations, int cell) {
    Memory memory = operations.memory();
    if (memory.tag(cell) == Tag.FLOAT && isSmallFloat(encode(memory.scheme().floatValue(cell)))) {
      return encode(memory.scheme().floatValue(cell));
    }
    return operations.debugInfo().get(cell) == null ? unboxCell(memory, cell) : cell;
  }

  /** The small integer that {@code value} is or points to; any other value is given back. */
  public static long unbox(Memory memory, long value) {
    return value < 0 ? value : unboxCell(memory, value);
  }

  static long unboxCell(Memory memory, long value) {
    return isAddress(value) && memory.tag((int) value) == Tag.INT
        ? memory.word((int) value) + BIAS
        : value;
  }

  static boolean isNumber(Memory memory, long value) {
    return !isAddress(value) || memory.isNumber((int) value);
  }

  /** The number that {@code value} is or points to. */
  static Number number(Memory memory, long value) {
    if (isAddress(value)) {
      return memory.numberValue((int) value);
    }
    return value < 0 ? BigInteger.valueOf(value - BIAS) : Double.valueOf(decode(value));
  }

  /** The address of a value, in a new cell if it needs one. This may collect. */
  public static int addressOf(Memory memory, long value) {
    if (isAddress(value)) {
      return (int) value;
    }
    return value < 0 ? memory.number(value - BIAS) : memory.scheme().newFloat(decode(value));
  }

  /** The same, where the caller has made sure that a cell is free. This never collects. */
  static int box(BumpAllocator allocator, long value) {
    return isAddress(value)
        ? (int) value
        : boxAt(allocator.memory(), value, allocator.take(Tag.INT, 0));
  }

  /** Makes {@code cell} hold a small integer or a small float. */
  static int boxAt(Memory memory, long value, int cell) {
    long integer = value - BIAS;
    memory.set(cell, Tag.INT, integer);
    return Cells.fitsWord(integer) ? cell : boxOtherAt(memory, value, cell);
  }

  /** The same for a small float, or for an integer of more than 60 bits. */
  static int boxOtherAt(Memory memory, long value, int cell) {
    if (value < 0) {
      memory.setInt(cell, BigInteger.valueOf(value - BIAS));
    } else {
      memory.scheme().setFloat(cell, decode(value));
    }
    return cell;
  }
}
