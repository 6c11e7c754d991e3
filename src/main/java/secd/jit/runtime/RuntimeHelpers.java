package secd.jit.runtime;

import static secd.memory.Cells.ADDRESS_MASK;
import static secd.memory.Cells.CAR_SHIFT;
import static secd.memory.Cells.TAG_BITS;
import static secd.memory.Cells.TAG_MASK;

import secd.isa.Primitive;
import secd.memory.Cells;
import secd.memory.FreeList;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Vm;

/**
 * What translated code calls on its common paths. Each method is short, for HotSpot to inline, and
 * reads the array of cells itself, since every further call would be counted and compiled at each
 * place. Rare cases and all faults go to {@link SlowPaths}.
 *
 * <p>It is a record because HotSpot treats a record's fields as constants. Translated code has each
 * of them as a constant too.
 *
 * <p>{@code top} is the top of the shadow stack, and {@code site} tells a fault where it is.
 *
 * <p>The methods for CAR, CDR, EQ and recipes serve LispKit alone, which has no floats. So they
 * take any value that is not negative as an address, which is the quicker test.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
public record RuntimeHelpers(
    Memory memory,
    FreeList freeList,
    ShadowStack stack,
    SchemeHelpers scheme,
    FastOperations fast,
    SlowPaths slow,
    SlowCalls slowCalls,
    Entry[] entries,
    Entry stub) {
  /** The class loader of one machine's generated classes. */
  public interface Provider {
    RuntimeHelpers helpers();
  }

  /** The helpers for a machine that is about to run. */
  public static RuntimeHelpers create(Vm vm, ShadowStack stack, SlowCalls slowCalls) {
    Memory memory = vm.memory();
    SlowPaths slow = SlowPaths.of(vm, stack);
    return new RuntimeHelpers(
        memory,
        memory.freeList(),
        stack,
        new SchemeHelpers(memory, slow),
        FastOperations.of(vm, slow.allocator()),
        slow,
        slowCalls,
        new Entry[EntryTable.SIZE],
        new Entry(stack, slowCalls));
  }

  /** The helpers of the machine that {@code generated} was made for. */
  public static RuntimeHelpers of(Class<?> generated) {
    return ((Provider) generated.getClassLoader()).helpers();
  }

  // Pairs

  public long car(long value, int top, int site) {
    long cell = value < 0 ? Tag.INT : memory.cells[(int) value];
    if (((int) cell & TAG_MASK) <= Tag.FORCED) {
      throw slow.notAPair(value, top, site);
    }
    return cell >>> CAR_SHIFT;
  }

  public long cdr(long value, int top, int site) {
    long cell = value < 0 ? Tag.INT : memory.cells[(int) value];
    if (((int) cell & TAG_MASK) <= Tag.FORCED) {
      throw slow.notAPair(value, top, site);
    }
    return cell >>> TAG_BITS & ADDRESS_MASK;
  }

  public long requireFilled(long frames, int top, int site) {
    if (memory.tag((int) frames) == Tag.DUMMY) {
      throw slow.unfilledFrame(top, site);
    }
    return frames;
  }

  // Tests

  public boolean isNumber(long value) {
    return Values.isNumber(memory, value);
  }

  public boolean isSymbol(long value) {
    return Values.isAddress(value) && memory.isSymbol((int) value);
  }

  public boolean isRecipe(long value) {
    int tag = value < 0 ? Tag.INT : (int) memory.cells[(int) value] & TAG_MASK;
    return tag >= Tag.RECIPE && tag <= Tag.FORCED;
  }

  public boolean isTheSymbol(long value, long symbol) {
    return value == symbol
        || (memory.hasSymbolCopies()
            && Values.isAddress(value)
            && memory.isSymbol((int) value, (int) symbol));
  }

  /** Whether it is the symbol whose cells hold {@code word}. */
  public boolean isSymbolNamed(long value, long word) {
    return isSymbol(value) && memory.word((int) value) == word;
  }

  public boolean isSame(long a, long b) {
    long x = unboxInLispKit(a);
    long y = unboxInLispKit(b);
    boolean areSmall = x < 0 && y < 0;
    return areSmall ? x == y : isSameBoxed(x, y);
  }

  /** A small integer of more than 60 bits is boxed as a big one, so the two can be equal. */
  private boolean isSameBoxed(long x, long y) {
    if ((x | y) >= 0) {
      return memory.isSameAtom((int) x, (int) y);
    }
    return memory.tag((int) Math.max(x, y)) == Tag.BIG_INT
        && Values.number(memory, x).equals(Values.number(memory, y));
  }

  /** Gives the warning, if any, for the operand of a SEL. */
  public void reviewTest(long value, int top, int site) {
    if (value != Memory.T && value != Memory.F) {
      slow.reviewOddTest(value, top, site);
    }
  }

  // Arithmetic. Operands called x and y have been unboxed.

  public long unboxAddress(long address) {
    long cell = memory.cells[(int) address];
    return ((int) cell & TAG_MASK) == Tag.INT ? (cell >> TAG_BITS) + Values.BIAS : address;
  }

  private long unboxInLispKit(long value) {
    return value < 0 ? value : unboxAddress(value);
  }

  public long unboxCell(long value) {
    long cell = value >>> Integer.SIZE == 0 ? memory.cells[(int) value] : Tag.FLOAT;
    return ((int) cell & TAG_MASK) == Tag.INT ? (cell >> TAG_BITS) + Values.BIAS : value;
  }

  /** A number with the sign of {@code x - y}. */
  public long difference(long x, long y, int top, int site) {
    return x < 0 && y < 0 ? x - y : slow.exactDifference(x, y, top, site);
  }

  /** The same, in a program that uses floats. */
  public long realDifference(long x, long y, int top, int site) {
    if (x < 0 && y < 0) {
      return x - y;
    }
    double left = fast.toDouble(x);
    double right = fast.toDouble(y);
    return left < right
        ? -1
        : left > right ? 1 : left == right ? 0 : slow.exactDifference(x, y, top, site);
  }

  /** The result if it and the operands are small integers; else something that is not negative. */
  public long smallArithmetic(Primitive primitive, long x, long y) {
    return x < 0 && y < 0 ? primitive.apply(x - Values.BIAS, y - Values.BIAS) + Values.BIAS : 0;
  }

  // Attempts, which give NO_VALUE where the real instruction would fault, force or allocate

  public long attemptForce(long value) {
    return value != Values.NO_VALUE && isRecipe(value) ? Values.NO_VALUE : value;
  }

  public long attemptCar(long value) {
    return value != Values.NO_VALUE && isPair(value) ? memory.car((int) value) : Values.NO_VALUE;
  }

  public long attemptCdr(long value) {
    return value != Values.NO_VALUE && isPair(value) ? memory.cdr((int) value) : Values.NO_VALUE;
  }

  public long attemptArithmetic(Primitive primitive, long a, long b) {
    long result =
        a == Values.NO_VALUE || b == Values.NO_VALUE
            ? 0
            : smallArithmetic(primitive, unboxInLispKit(a), unboxInLispKit(b));
    return result < 0 ? result : Values.NO_VALUE;
  }

  private boolean isPair(long value) {
    return value >= 0 && memory.isPair((int) value);
  }

  // Allocation

  /** Boxes a small integer or a small float in {@code cell}, and gives that. */
  public long boxAt(long value, int cell) {
    long word = value << TAG_BITS; // The bias is shifted out.
    memory.cells[cell] = word | Tag.INT;
    return word >> TAG_BITS == value - Values.BIAS ? cell : Values.boxOtherAt(memory, value, cell);
  }

  /** RAP. The frame is set already if a choice or a continuation has gone back to before this. */
  public void tie(long dummy, long values) {
    if (memory.tag((int) dummy) != Tag.DUMMY) {
      slowCalls.refills((int) dummy, (int) values);
    }
    memory.set((int) dummy, Tag.CONS, Cells.halves((int) values, memory.cdr((int) dummy)));
  }

  // Calls and recipes

  public void recordTailCall(int top, int number) {
    stack.recordTailCall(top, number);
  }

  /** Lets a loop be interrupted. */
  public void poll() {
    if (stack.isCancelled) {
      slow.interrupt();
    }
  }

  /** A value that is no function gives the stub: a fault here would slow every call. */
  public Entry entryOf(long closure) {
    long cell = closure >>> Integer.SIZE == 0 ? memory.cells[(int) closure] : Tag.INT;
    return ((int) cell & TAG_MASK) == Tag.TRANSLATED_CLOSURE
        ? entries[(int) (cell >>> CAR_SHIFT) & (EntryTable.SIZE - 1)]
        : stub;
  }

  public Entry startForcing(long recipe, long depth) {
    int cell = (int) recipe;
    if (memory.tag(cell) != Tag.TRANSLATED_RECIPE || !Depth.hasRoom(depth, stack.limit)) {
      return stub;
    }
    Entry entry = entries[EntryTable.slotOf(memory.car(cell))];
    if (entry != stub) {
      memory.retag(cell, Tag.FORCING);
    }
    return entry;
  }

  /** UPD. A recipe that the stepper has forced for us, or that was forced before, is up to date. */
  public long update(long recipe, long value) {
    if (memory.tag((int) recipe) == Tag.FORCING && value != Values.NO_VALUE) {
      if (value < 0) {
        boxAt(value, (int) recipe);
      } else {
        memory.updateRecipe((int) recipe, (int) value);
      }
    }
    return value;
  }
}
