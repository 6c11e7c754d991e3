package secd.jit.runtime;

import java.math.BigInteger;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.Dispatcher;
import secd.jit.Translator;
import secd.jit.cache.CodeCache;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Operations;

/**
 * What translated code calls. Each method is a short fast path that HotSpot inlines; rare cases and
 * all faults go to the {@link Operations} that the stepper uses. It is a record because HotSpot
 * trusts a record's fields to be constant.
 *
 * <p>{@code top} is the top of the root stack, and {@code site} tells a fault where it is.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
public record RuntimeHelpers(
    Memory memory,
    Operations operations,
    ShadowStack stack,
    Entry[] entries,
    Entry stranger,
    Dispatcher dispatcher) {
  /** The support of the machine that {@code generated} was made for. */
  public static RuntimeHelpers of(Class<?> generated) {
    return ((Translator) generated.getClassLoader()).support();
  }

  /** The car of what is known to be a Cons. */
  public long a(long cons) {
    return memory.car((int) cons);
  }

  /** The cdr of what is known to be a Cons. */
  public long d(long cons) {
    return memory.cdr((int) cons);
  }

  public long car(long value, int top, int site) {
    if (!isPair(value)) {
      throw notAPair(Op.CAR, value, top, site);
    }
    return a(value);
  }

  public long cdr(long value, int top, int site) {
    if (!isPair(value)) {
      throw notAPair(Op.CDR, value, top, site);
    }
    return d(value);
  }

  private boolean isPair(long value) {
    return value >= 0 && memory.isPair((int) value);
  }

  private Fault notAPair(Op op, long value, int top, int site) {
    stack.faultAt(top, site);
    return operations.wrongOperand(op, "a pair", address(value));
  }

  /** LD, where the shape of the environment does not promise the item. */
  public long locate(long environment, int top, int site) {
    return operations.locate(stack.faultAt(top, site), (int) environment);
  }

  public long requireFilled(long frames, int top, int site) {
    if (memory.tag((int) frames) == Tag.DUMMY) {
      throw operations.noFrame(stack.faultAt(top, site), (int) frames);
    }
    return frames;
  }

  public boolean isAtom(long value) {
    return value < 0 || memory.isAtom((int) value);
  }

  public boolean isSymbol(long value, long symbol) {
    return value == symbol
        || (memory.hasSymbolCopies() && value >= 0 && memory.isSymbol((int) value, (int) symbol));
  }

  public boolean isSmallInteger(long value, long integer) {
    return Values.unbox(memory, value) == integer;
  }

  public boolean isSame(long a, long b) {
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    boolean areSmall = x < 0 && y < 0;
    return areSmall ? x == y : isSameBoxed(x, y);
  }

  /** A small integer may be too large for an Int cell, so it can equal one in the table. */
  private boolean isSameBoxed(long x, long y) {
    if ((x | y) >= 0) {
      return memory.isSameAtom((int) x, (int) y);
    }
    return memory.tag((int) Math.max(x, y)) == Tag.BIG_INT
        && integer(Op.EQ, x).equals(integer(Op.EQ, y));
  }

  /** A number with the sign of {@code a - b}. */
  public long difference(long a, long b, int top, int site) {
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    return x < 0 && y < 0 ? x - y : exactDifference(x, y, top, site);
  }

  private long exactDifference(long x, long y, int top, int site) {
    stack.faultAt(top, site);
    return integer(Op.LEQ, x).compareTo(integer(Op.LEQ, y));
  }

  /** The result if it and the operands are small integers; else something that is not negative. */
  public long small(Primitive primitive, long a, long b) {
    long x = Values.unbox(memory, a);
    long y = Values.unbox(memory, b);
    return x < 0 && y < 0 ? primitive.apply(x - Values.BIAS, y - Values.BIAS) + Values.BIAS : 0;
  }

  public long exact(Primitive primitive, long a, long b, int top) {
    stack.top = top;
    poll();
    boolean rightIsZero = isSmallInteger(b, Values.BIAS);
    BigInteger left =
        a < 0 ? integer(primitive, a) : operations.leftOperand(primitive, (int) a, rightIsZero);
    return memory.number(primitive.apply(left, integer(primitive, b)));
  }

  private BigInteger integer(Instruction instruction, long value) {
    return value < 0
        ? BigInteger.valueOf(value - Values.BIAS)
        : operations.requireNumber(instruction, (int) value);
  }

  public boolean hasRun(int cells) {
    return memory.hasRun(cells);
  }

  public int free() {
    return memory.free();
  }

  public void takeUpTo(int end) {
    memory.takeUpTo(end);
  }

  public long consAt(byte tag, int car, int cdr, int cell) {
    memory.set(cell, tag, Cells.halves(car, cdr));
    return cell;
  }

  /** Boxes a small integer in {@code cell}. */
  public int integerAt(long value, int cell) {
    long integer = value - Values.BIAS;
    memory.set(cell, Tag.INT, integer);
    return Cells.fitsWord(integer) ? cell : widen(cell, integer);
  }

  public boolean hasHeadroom() {
    return memory.hasHeadroom();
  }

  public void reserve(int cells, int top) {
    stack.top = top;
    memory.collector().reserve(cells);
  }

  /** The address of a value, in a cell that has been reserved if it needs one. */
  public int box(long value) {
    return value < 0 ? integerAt(value, memory.take(Tag.INT, 0)) : (int) value;
  }

  private int widen(int cell, long integer) {
    memory.setInt(cell, BigInteger.valueOf(integer));
    return cell;
  }

  /** The address of a value. This may collect. */
  public int address(long value) {
    return value < 0 ? memory.number(value - Values.BIAS) : (int) value;
  }

  public long cons(byte tag, int car, int cdr) {
    return memory.take(tag, Cells.halves(car, cdr));
  }

  public void tie(int dummy, int values) {
    memory.set(dummy, Tag.CONS, Cells.halves(values, memory.cdr(dummy)));
  }

  public void hold(int slot, long value) {
    stack.slots[slot] = value;
  }

  public long held(int slot) {
    return stack.slots[slot];
  }

  public boolean hasRoom(int top) {
    return top < stack.limit;
  }

  /** Lets a loop be interrupted. */
  public void poll() {
    stack.poll();
  }

  public void pass(int index, long value) {
    stack.passed[index] = value;
  }

  public long passed(int index) {
    return stack.passed[index];
  }

  /** It leaves faults to {@link #requireFunction}, since a call here would slow every caller. */
  public Entry entry(long closure) {
    boolean isTranslated = closure >= 0 && memory.tag((int) closure) == Tag.TRANSLATED_CLOSURE;
    return isTranslated ? entries[CodeCache.slotOf(memory.car((int) closure))] : stranger;
  }

  public long requireFunction(long value, int top, int site) {
    if (value < 0 || !operations.isFunction((int) value)) {
      stack.faultAt(top, site);
      return operations.requireFunction(address(value));
    }
    return value;
  }

  public boolean isRecipe(long value) {
    return value >= 0 && memory.isRecipe((int) value);
  }

  public Entry startForcing(long recipe, int top) {
    int cell = (int) recipe;
    if (memory.tag(cell) != Tag.TRANSLATED_RECIPE || !hasRoom(top)) {
      return stranger;
    }
    Entry entry = entries[CodeCache.slotOf(memory.car(cell))];
    if (entry != stranger) {
      memory.retag(cell, Tag.FORCING);
    }
    return entry;
  }

  public long update(long recipe, long value) {
    if (value < 0 && Cells.fitsWord(value - Values.BIAS)) {
      memory.set((int) recipe, Tag.INT, value - Values.BIAS);
    } else if (value < 0) {
      widen((int) recipe, value - Values.BIAS);
    } else if (memory.isPair((int) value)) {
      memory.set((int) recipe, memory.tag((int) value), memory.word((int) value));
    } else {
      operations.overwriteRecipe((int) recipe, (int) value);
    }
    return value;
  }

  /** Makes the tail calls that a callee has left. */
  public long makeTailCalls(int top) {
    return dispatcher.makeTailCalls(top);
  }

  public long bounce(int unit, long environment) {
    return dispatcher.leaveCall(unit, (int) environment);
  }

  public long bounceClosure(int arguments, long closure) {
    return dispatcher.leaveApplication((int) closure, arguments);
  }

  /** Runs a unit that is declined, or that has found the root stack full. */
  public long handOver(int unit, long environment, int depth) {
    return dispatcher.handOver(unit, (int) environment, depth);
  }
}
