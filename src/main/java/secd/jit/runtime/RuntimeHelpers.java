package secd.jit.runtime;

import java.math.BigInteger;
import secd.diagnostic.Fault;
import secd.isa.Builtin;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Primitive;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Arithmetic;
import secd.vm.Operations;
import secd.vm.Vm;
import secd.vm.Warnings;

/**
 * What translated code calls. Each method is a short fast path that HotSpot inlines; rare cases and
 * all faults go to the {@link Operations} that the stepper uses. It is a record because HotSpot
 * treats a record's fields as constants.
 *
 * <p>{@code top} is the top of the shadow stack, and {@code site} tells a fault where it is.
 *
 * <p>The methods for CAR, CDR, ATOM, EQ and recipes serve LispKit alone, which has no floats. So
 * they take any value that is not negative as an address, which is the quicker test.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
public record RuntimeHelpers(
    Memory memory,
    BumpAllocator allocator,
    Operations operations,
    Warnings warnings,
    SchemeHelpers scheme,
    FastOperations fast,
    ShadowStack stack,
    Entry[] entries,
    Entry stub,
    SlowCalls slowCalls) {
  /** The class loader of one machine's generated classes. */
  public interface Provider {
    RuntimeHelpers helpers();
  }

  /** The helpers for a machine that is about to run. */
  public static RuntimeHelpers create(Vm vm, ShadowStack stack, SlowCalls slowCalls) {
    Memory memory = vm.memory();
    Operations operations = vm.operations();
    var allocator = new BumpAllocator(memory);

    return new RuntimeHelpers(
        memory,
        allocator,
        operations,
        vm.warnings(),
        new SchemeHelpers(
            memory,
            allocator,
            operations,
            vm.devices(),
            operations.schemeValues(vm.devices()),
            stack),
        FastOperations.of(vm, allocator),
        stack,
        new Entry[EntryTable.SIZE],
        new Entry(stack, slowCalls),
        slowCalls);
  }

  /** The helpers of the machine that {@code generated} was made for. */
  public static RuntimeHelpers of(Class<?> generated) {
    return ((Provider) generated.getClassLoader()).helpers();
  }

  // Pairs and environments

  public long carUnchecked(long cons) {
    return memory.car((int) cons);
  }

  public long cdrUnchecked(long cons) {
    return memory.cdr((int) cons);
  }

  public long car(long value, int top, int site) {
    if (!isPair(value)) {
      throw notAPair(value, top, site);
    }
    return carUnchecked(value);
  }

  public long cdr(long value, int top, int site) {
    if (!isPair(value)) {
      throw notAPair(value, top, site);
    }
    return cdrUnchecked(value);
  }

  private boolean isPair(long value) {
    return value >= 0 && memory.isPair((int) value);
  }

  private Fault notAPair(long value, int top, int site) {
    return operations.wrongOperand(
        stack.faultAt(top, site), "a pair", Values.addressOf(memory, value));
  }

  /** LD, where the shape of the environment does not promise the item. */
  public long locate(long environment, int top, int site) {
    return operations.locate(stack.faultAt(top, site), (int) environment);
  }

  public long requireFilled(long frames, int top, int site) {
    if (memory.tag((int) frames) == Tag.DUMMY) {
      throw operations.unfilledFrame(stack.faultAt(top, site));
    }
    return frames;
  }

  public long error(long values, int top, int site) {
    stack.faultAt(top, site);
    throw operations.error(Values.addressOf(memory, values));
  }

  // Tests

  public boolean isAtom(long value) {
    return value < 0 || memory.isAtom((int) value);
  }

  public boolean isNumber(long value) {
    return !Values.isAddress(value) || memory.isNumber((int) value);
  }

  public boolean isSymbol(long value) {
    return Values.isAddress(value) && memory.isSymbol((int) value);
  }

  public boolean isRecipe(long value) {
    return value >= 0 && memory.isRecipe((int) value);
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
      reviewOddTest(value, top, site);
    }
  }

  private void reviewOddTest(long value, int top, int site) {
    if (value < 0) {
      warnings.reviewTestOfInteger(stack.faultAt(top, site), value - Values.BIAS);
    } else {
      warnings.reviewTest(stack.faultAt(top, site), (int) value);
    }
  }

  // Arithmetic. Operands called x and y have been unboxed.

  public long unboxAddress(long address) {
    return Values.unboxAddress(memory, (int) address);
  }

  private long unboxInLispKit(long value) {
    return value < 0 ? value : unboxAddress(value);
  }

  public long unboxCell(long value) {
    return Values.unboxCell(memory, value);
  }

  /** A number with the sign of {@code x - y}. */
  public long difference(long x, long y, int top, int site) {
    return x < 0 && y < 0 ? x - y : exactDifference(x, y, top, site);
  }

  /** A NaN gives whichever sign makes the comparison false. */
  private long exactDifference(long x, long y, int top, int site) {
    Instruction comparison =
        operations.code().instructionAt(stack.site(site).place().instruction());
    if (!isNumber(x) || !isNumber(y)) {
      int at = stack.faultAt(top, site);
      int wrong = (int) (isNumber(x) ? y : x);
      if (comparison instanceof Builtin builtin) {
        builtin.apply(scheme.values(), wrong, wrong, Cells.NIL); // It faults in its own words.
      }
      throw operations.wrongOperand(at, "a number", wrong);
    }
    int order = Arithmetic.compare(Values.number(memory, x), Values.number(memory, y));
    if (order == Arithmetic.UNORDERED) {
      return comparison == Comparison.GT || comparison == Comparison.GEQ ? -1 : 1;
    }
    return order;
  }

  /** The same as {@link #difference}, in a program that uses floats. */
  public long realDifference(long x, long y, int top, int site) {
    if (x < 0 && y < 0) {
      return x - y;
    }
    double left = fast.toDouble(x);
    double right = fast.toDouble(y);
    return left < right
        ? -1
        : left > right ? 1 : left == right ? 0 : exactDifference(x, y, top, site);
  }

  /** The result if it and the operands are small integers; else something that is not negative. */
  public long smallArithmetic(Primitive primitive, long x, long y) {
    return x < 0 && y < 0 ? primitive.apply(x - Values.BIAS, y - Values.BIAS) + Values.BIAS : 0;
  }

  public long exactArithmetic(Primitive primitive, long a, long b, int top) {
    stack.depth = top;
    poll();
    int at = stack.instructionOn(top);
    if (!isNumber(a)
        && !(Values.unbox(memory, b) == Values.BIAS && operations.allowsAddingZero(at))) {
      throw operations.wrongOperand(at, "a number", (int) a);
    } else if (!isNumber(b)) {
      throw operations.wrongOperand(at, "a number", (int) b);
    }
    Number left = isNumber(a) ? Values.number(memory, a) : BigInteger.ZERO;
    Number right = Values.number(memory, b);
    return left instanceof BigInteger x && right instanceof BigInteger y
        ? Values.unboxCell(memory, memory.number(primitive.apply(x, y)))
        : Values.unboxCell(memory, memory.anyNumber(primitive.applyToReals(left, right)));
  }

  // Attempts, which give NO_VALUE where the real instruction would fault, force or allocate

  public long attemptForce(long value) {
    return value != Values.NO_VALUE && isRecipe(value) ? Values.NO_VALUE : value;
  }

  public long attemptCar(long value) {
    return value != Values.NO_VALUE && isPair(value) ? carUnchecked(value) : Values.NO_VALUE;
  }

  public long attemptCdr(long value) {
    return value != Values.NO_VALUE && isPair(value) ? cdrUnchecked(value) : Values.NO_VALUE;
  }

  public long attemptArithmetic(Primitive primitive, long a, long b) {
    long result =
        a == Values.NO_VALUE || b == Values.NO_VALUE
            ? 0
            : smallArithmetic(primitive, unboxInLispKit(a), unboxInLispKit(b));
    return result < 0 ? result : Values.NO_VALUE;
  }

  public boolean isNoValue(long value) {
    return value == Values.NO_VALUE;
  }

  // Allocation

  /** Whether so many cells can be taken in a row. See {@link Pages} for the second condition. */
  public boolean hasRun(int cells) {
    return allocator.hasRun(cells) && Pages.fits(allocator.next(), cells);
  }

  public int nextCell() {
    return allocator.next();
  }

  public void takeUpTo(int end) {
    allocator.takeUpTo(end);
  }

  public long consAt(byte tag, int car, int cdr, int cell) {
    memory.set(cell, tag, Cells.halves(car, cdr));
    return cell;
  }

  /** Boxes a small integer or a small float in {@code cell}. */
  public int boxAt(long value, int cell) {
    return Values.boxAt(memory, value, cell);
  }

  public void reserve(int cells, int top) {
    stack.depth = top;
    memory.heap().reserve(cells);
    Pages.shift(allocator, cells);
  }

  /** The address of a value, in a cell that has been reserved if it needs one. */
  public int box(long value) {
    return Values.isAddress(value) ? (int) value : boxAt(value, allocator.take(Tag.INT, 0));
  }

  public long cons(byte tag, int car, int cdr) {
    return allocator.take(tag, Cells.halves(car, cdr));
  }

  /** RAP. The frame is set already if a choice or a continuation has gone back to before this. */
  public void tie(int dummy, int values) {
    if (memory.tag(dummy) != Tag.DUMMY) {
      slowCalls.refills(dummy, values);
    }
    memory.set(dummy, Tag.CONS, Cells.halves(values, memory.cdr(dummy)));
  }

  // The shadow stack

  public void storeRoot(int slot, long value) {
    stack.slots[slot] = value;
  }

  public long loadRoot(int slot) {
    return stack.slots[slot];
  }

  public boolean hasRoom(long depth) {
    return Depth.hasRoom(depth, stack.limit);
  }

  public int siteBelow(int top) {
    return stack.siteNumberBelow(top);
  }

  public void recordTailCall(int top, int number) {
    stack.recordTailCall(top, number);
  }

  /** Lets a loop be interrupted. */
  public void poll() {
    stack.poll();
  }

  // Calls and recipes

  public void storeArgument(int index, long value) {
    stack.passed[index] = value;
  }

  public long loadArgument(int index) {
    return stack.passed[index];
  }

  /** A value that is no function gives the stub: a fault here would slow every call. */
  public Entry entryOf(long closure) {
    boolean isTranslated =
        Values.isAddress(closure) && memory.tag((int) closure) == Tag.TRANSLATED_CLOSURE;
    return isTranslated ? entries[EntryTable.slotOf(memory.car((int) closure))] : stub;
  }

  public long requireFunction(long value, int top, int site) {
    if (!Values.isAddress(value) || !operations.isFunction((int) value)) {
      stack.faultAt(top, site);
      return operations.requireFunction(Values.addressOf(memory, value));
    }
    return value;
  }

  public long applySlowly(long closure, int arguments, long depth) {
    return slowCalls.apply((int) closure, arguments, depth);
  }

  public Entry startForcing(long recipe, long depth) {
    int cell = (int) recipe;
    if (memory.tag(cell) != Tag.TRANSLATED_RECIPE || !hasRoom(depth)) {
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

  public long trampoline(long depth) {
    return stack.isUnwinding ? Values.NO_VALUE : slowCalls.trampoline(depth);
  }

  public long deferCall(int unit, long environment) {
    slowCalls.deferCall(unit, (int) environment);
    return Values.NO_VALUE;
  }

  public long deferApplication(int arguments, long closure) {
    slowCalls.deferApplication((int) closure, arguments);
    return Values.NO_VALUE;
  }

  public long deferSpread(long closure, long list) {
    slowCalls.deferSpread((int) closure, (int) list);
    return Values.NO_VALUE;
  }

  public long save(long depth) {
    return slowCalls.save(depth);
  }

  public long restore(long value, long dump) {
    slowCalls.restore(value, dump);
    return Values.NO_VALUE;
  }

  public long handOver(int unit, long environment, long depth) {
    return slowCalls.handOver(unit, (int) environment, depth);
  }
}
