package secd.jit.runtime;

import secd.diagnostic.Fault;
import secd.isa.Builtin;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.isa.SchemeValues;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Devices;
import secd.vm.Operations;

/**
 * What translated code calls where {@link secd.vm.SchemeStepper} differs from the book's machine,
 * and for the instructions that it adds. It is a record for the reason that {@link RuntimeHelpers}
 * is.
 */
public record SchemeHelpers(
    Memory memory,
    BumpAllocator allocator,
    Operations operations,
    Devices devices,
    SchemeValues values,
    ShadowStack stack) {
  /** The most operands of an operation. */
  public static final int OPERANDS = 3;

  public boolean isDataPair(long value) {
    return Values.isAddress(value) && memory.isDataPair((int) value);
  }

  public long dataCar(long value, int top, int site) {
    if (!isDataPair(value)) {
      throw notAPair(value, top, site);
    }
    return memory.car((int) value);
  }

  public long dataCdr(long value, int top, int site) {
    if (!isDataPair(value)) {
      throw notAPair(value, top, site);
    }
    return memory.cdr((int) value);
  }

  private Fault notAPair(long value, int top, int site) {
    return operations.wrongOperand(
        stack.faultAt(top, site), "a pair", Values.addressOf(memory, value));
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

  /** The pair that holds an assigned variable, where the shape does not promise it. */
  public long locateSlot(long environment, int top, int site) {
    return operations.locateItems(stack.faultAt(top, site), (int) environment);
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

  /**
   * The general case of an operation that {@link FastOperations} has not done. Its frame ends at
   * {@code top}, and operands that it does not have are NIL.
   */
  public long perform(Instruction instruction, long a, long b, long k, int top) {
    stack.depth = top;
    stack.poll();
    Pages.shift(allocator, 1);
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
