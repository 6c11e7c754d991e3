package secd.jit.runtime;

import java.math.BigInteger;
import secd.diagnostic.Fault;
import secd.isa.Builtin;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.isa.SchemeOp;
import secd.isa.SchemeValues;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.number.Arithmetic;
import secd.vm.Devices;
import secd.vm.Operations;
import secd.vm.Vm;
import secd.vm.Warnings;

/**
 * The rare and the general cases of translated code, and its faults. Most go on to the {@link
 * Operations} that the stepper uses. {@code bin/jvm.options} keeps HotSpot from inlining them,
 * which would make it compile them again within each translation.
 *
 * <p>{@code top} is the top of the shadow stack, and {@code site} tells a fault where it is.
 */
public record SlowPaths(
    Memory memory,
    BumpAllocator allocator,
    ShadowStack stack,
    Operations operations,
    Warnings warnings,
    Devices devices,
    SchemeValues values) {
  /** The most operands of an operation. */
  public static final int OPERANDS = 3;

  static SlowPaths of(Vm vm, ShadowStack stack) {
    return new SlowPaths(
        vm.memory(),
        new BumpAllocator(vm.memory()),
        stack,
        vm.operations(),
        vm.warnings(),
        vm.devices(),
        vm.operations().schemeValues(vm.devices()));
  }

  // Faults and warnings

  Fault notAPair(long value, int top, int site) {
    return operations.wrongOperand(
        stack.faultAt(top, site), "a pair", Values.addressOf(memory, value));
  }

  Fault unfilledFrame(int top, int site) {
    return operations.unfilledFrame(stack.faultAt(top, site));
  }

  public long error(long irritants, int top, int site) {
    stack.faultAt(top, site);
    throw operations.error(Values.addressOf(memory, irritants));
  }

  public long requireFunction(long value, int top, int site) {
    if (!Values.isAddress(value) || !operations.isFunction((int) value)) {
      stack.faultAt(top, site);
      return operations.requireFunction(Values.addressOf(memory, value));
    }
    return value;
  }

  void reviewOddTest(long value, int top, int site) {
    if (value < 0) {
      warnings.reviewTestOfInteger(stack.faultAt(top, site), value - Values.BIAS);
    } else {
      warnings.reviewTest(stack.faultAt(top, site), (int) value);
    }
  }

  void interrupt() {
    stack.poll();
  }

  // Variables that the shape of the environment does not promise

  /** LD */
  public long locate(long environment, int top, int site) {
    return operations.locate(stack.faultAt(top, site), (int) environment);
  }

  /** The pair that holds an assigned variable. */
  public long locateSlot(long environment, int top, int site) {
    return operations.locateItems(stack.faultAt(top, site), (int) environment);
  }

  // Allocation, one cell at a time

  /** Makes sure that so many cells are free. The frame that ends at {@code top} has the roots. */
  public void reserve(int cells, int top) {
    stack.depth = top;
    memory.heap().reserve(cells);
    allocator.turnPage();
  }

  /** A Cons of two values, in cells that have been reserved. */
  public long cons(byte tag, long car, long cdr) {
    return allocator.take(
        tag, Cells.halves(Values.box(allocator, car), Values.box(allocator, cdr)));
  }

  /** The address of a new cell for a small integer or a small float. */
  public long boxNumber(long number, int top) {
    reserve(1, top);
    return Values.box(allocator, number);
  }

  // Numbers of any size and kind

  /** A number with the sign of {@code x - y}. A NaN gives whichever makes the comparison false. */
  long exactDifference(long x, long y, int top, int site) {
    Instruction comparison =
        operations.code().instructionAt(stack.site(site).place().instruction());
    if (!Values.isNumber(memory, x) || !Values.isNumber(memory, y)) {
      int at = stack.faultAt(top, site);
      int wrong = (int) (Values.isNumber(memory, x) ? y : x);
      if (comparison instanceof Builtin builtin) {
        builtin.apply(values, wrong, wrong, Cells.NIL); // It faults in its own words.
      }
      throw operations.wrongOperand(at, "a number", wrong);
    }
    int order = Arithmetic.compare(Values.number(memory, x), Values.number(memory, y));
    if (order == Arithmetic.UNORDERED) {
      return comparison == Comparison.GT || comparison == Comparison.GEQ ? -1 : 1;
    }
    return order;
  }

  public long exactArithmetic(Primitive primitive, long a, long b, int top) {
    stack.depth = top;
    stack.poll();
    int at = stack.instructionOn(top);
    if (!Values.isNumber(memory, a)
        && !(Values.unbox(memory, b) == Values.BIAS && operations.allowsAddingZero(at))) {
      throw operations.wrongOperand(at, "a number", (int) a);
    } else if (!Values.isNumber(memory, b)) {
      throw operations.wrongOperand(at, "a number", (int) b);
    }
    Number left = Values.isNumber(memory, a) ? Values.number(memory, a) : BigInteger.ZERO;
    Number right = Values.number(memory, b);
    return left instanceof BigInteger x && right instanceof BigInteger y
        ? Values.unboxCell(memory, memory.number(primitive.apply(x, y)))
        : Values.unboxCell(memory, memory.anyNumber(primitive.applyToReals(left, right)));
  }

  // Scheme's operations

  /**
   * The general case of an operation that {@link FastOperations} has not done. Its frame ends at
   * {@code top}, and operands that it does not have are NIL.
   */
  public long perform(Instruction instruction, long a, long b, long k, int top) {
    stack.depth = top;
    stack.poll();
    allocator.turnPage();
    long[] operands = stack.passed;
    operands[0] = a;
    operands[1] = b;
    operands[2] = k;
    stack.passedRoots = OPERANDS;
    for (int i = 0; i < OPERANDS; i++) {
      operands[i] = Values.addressOf(memory, operands[i]);
    }
    int result =
        instruction instanceof Builtin builtin
            ? builtin.apply(values, (int) operands[0], (int) operands[1], (int) operands[2])
            : performOther(instruction, (int) operands[0], (int) operands[1], top);
    stack.passedRoots = 0;
    return result;
  }

  private int performOther(Instruction instruction, int a, int b, int top) {
    if (instruction == Op.UPD) {
      return a;
    } else if (instruction == Op.TRACE) {
      operations.trace(a, b, devices.log);
      return b;
    }
    operations.requireDataPair(stack.instructionOn(top), a);
    boolean isCar = instruction == SchemeOp.SET_CAR;
    memory.rewrite(a, memory.tag(a), isCar ? b : memory.car(a), isCar ? memory.cdr(a) : b);
    return memory.scheme().unspecified();
  }
}
