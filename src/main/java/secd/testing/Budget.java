package secd.testing;

import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Primitive;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Numerals;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Bounds the time and the memory of one test. It counts work and uses no clock, so a mark is the
 * same on every computer and for any number of jobs.
 */
final class Budget {
  /** How many products of two words, or marked cells, take as long as a step. */
  private static final int SMALL_WORK_A_STEP = 8;

  private static final int STEPS_A_CHARACTER = 8;

  private final Vm vm;
  private final Memory memory;
  private final long limit;
  private final boolean countsWork;
  private long work;
  private long collections;

  Budget(Vm vm, Limits limits) {
    Long maxSteps = limits.maxSteps();
    this.vm = vm;
    this.memory = vm.memory();
    this.limit = maxSteps == null ? Limits.DEFAULT_STEPS : maxSteps;
    this.countsWork = maxSteps == null;
  }

  /** Counts the coming step, or throws the fault of the limit that it would pass. */
  void spendOn(@Nullable Instruction next) {
    work += workOnIntegers(next);
    requireRoomForIntegers();
    if (memory.heap().collections() > collections) {
      collections = memory.heap().collections();
      work += memory.inUse() / SMALL_WORK_A_STEP;
    }
    if (isSpent()) {
      throw vm.stepLimit(limit);
    }
  }

  /** Counts text that the program has written. */
  void spendOnText(int length) {
    work += (long) STEPS_A_CHARACTER * length;
  }

  boolean isSpent() {
    return spent() >= limit;
  }

  /** How much has been used, from 0 to about 1. */
  double share() {
    return (double) spent() / limit;
  }

  private long spent() {
    return vm.steps() + (countsWork ? work + vm.devices().work : 0);
  }

  /**
   * A large integer is one cell, but its digits fill the Java heap. So each of its words counts as
   * a cell too. Garbage may take as much again, so that this seldom has to collect.
   */
  private void requireRoomForIntegers() {
    long cells = memory.heap().limit();
    if (memory.bigIntegerWords() > 2 * cells) {
      memory.heap().collect();
      if (memory.bigIntegerWords() > cells) {
        throw vm.explain(memory.heap().full());
      }
    }
  }

  /** Multiplying and dividing go by the product of the sizes, and all else by their sum. */
  private long workOnIntegers(@Nullable Instruction next) {
    int stack = vm.get(Register.S);
    if (next == null
        || !next.isBinaryOperator()
        || !memory.isPair(stack)
        || !memory.isPair(memory.cdr(stack))) {
      return 0;
    }
    int top = memory.car(stack);
    int second = memory.car(memory.cdr(stack));
    boolean multiplies = next == Primitive.MUL || next == Primitive.DIV || next == Primitive.REM;
    int count = vm.language().notation().topIsLeft() ? second : top;
    long shifted =
        next == Primitive.SHIFT_LEFT && memory.tag(count) == Tag.INT
            ? Math.max(0, Math.min(memory.word(count), Numerals.MAX_BITS)) / Long.SIZE
            : 0;
    long a = words(top);
    long b = words(second);
    return (a + b + shifted + (multiplies ? a * b : 0)) / SMALL_WORK_A_STEP;
  }

  private long words(int cell) {
    return memory.tag(cell) == Tag.BIG_INT ? memory.integer(cell).bitLength() / Long.SIZE + 1 : 0;
  }
}
