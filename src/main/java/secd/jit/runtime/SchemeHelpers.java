package secd.jit.runtime;

import static secd.memory.Cells.ADDRESS_MASK;
import static secd.memory.Cells.CAR_SHIFT;
import static secd.memory.Cells.TAG_BITS;
import static secd.memory.Cells.TAG_MASK;

import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * What translated code calls where {@link secd.vm.SchemeStepper} differs from the book's machine.
 * It is written as {@link RuntimeHelpers} is, and for the same reasons.
 */
public record SchemeHelpers(Memory memory, SlowPaths slow) {
  public long dataCar(long value, int top, int site) {
    long cell = value >>> Integer.SIZE == 0 ? memory.cells[(int) value] : Tag.INT;
    if (((int) cell & TAG_MASK) != Tag.CONS) {
      throw slow.notAPair(value, top, site);
    }
    return cell >>> CAR_SHIFT;
  }

  public long dataCdr(long value, int top, int site) {
    long cell = value >>> Integer.SIZE == 0 ? memory.cells[(int) value] : Tag.INT;
    if (((int) cell & TAG_MASK) != Tag.CONS) {
      throw slow.notAPair(value, top, site);
    }
    return cell >>> TAG_BITS & ADDRESS_MASK;
  }

  /** EQ: one cell, or the same atom. */
  public boolean isSameObject(long a, long b) {
    if (a == b) {
      return true;
    }
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    if (Values.isAddress(x | y)) {
      return memory.isSameAtom((int) x, (int) y);
    }
    return x == y || ((isRareNumber(x) || isRareNumber(y)) && areSameNumber(x, y));
  }

  /** A number in a cell that may equal a small integer or a small float. */
  private boolean isRareNumber(long value) {
    return Values.isAddress(value)
        && (memory.tag((int) value) == Tag.FLOAT || memory.tag((int) value) == Tag.BIG_INT);
  }

  private boolean areSameNumber(long x, long y) {
    return Values.number(memory, x).equals(Values.number(memory, y));
  }

  /** What AP0 gives without running any code; {@link Values#NO_VALUE} if it must run some. */
  public long valueIfForced(long value) {
    if (!Values.isAddress(value) || !memory.isRecipe((int) value)) {
      return value;
    }
    return memory.tag((int) value) == Tag.FORCED ? memory.car((int) value) : Values.NO_VALUE;
  }

  /** UPD, of a value that has been boxed. A promise keeps the first value that it is given. */
  public long fulfil(long promise, long value) {
    if (value == Values.NO_VALUE) {
      return value;
    } else if (memory.tag((int) promise) != Tag.FORCED) {
      memory.set((int) promise, Tag.FORCED, Cells.halves((int) value, Cells.NIL));
    }
    return memory.car((int) promise);
  }
}
