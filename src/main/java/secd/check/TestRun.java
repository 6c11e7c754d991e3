package secd.check;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.Primitive;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Numerals;
import secd.syntax.Printer;
import secd.vm.Log;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Runs one test on the stepper, within a limit that bounds its time without a clock, and so that
 * the code under test can give an answer only by returning it.
 *
 * @param countsWork whether a step on large integers, a long TRACE or a collection counts as many
 */
record TestRun(Vm vm, long limit, boolean countsWork) {
  /** How many products of two words, or marked cells, take as long as a step. */
  private static final int SMALL_WORK_A_STEP = 8;

  private static final int STEPS_A_TRACED_CHARACTER = 8;

  /** Gives the printed value, cut to {@code width}. */
  String finish(Log log, int width) {
    long[] work = {0};
    vm.devices().log =
        new Log() {
          @Override
          public void trace(String line) {
            work[0] += (long) STEPS_A_TRACED_CHARACTER * line.length();
            log.trace(line);
          }

          @Override
          public void warn(Diagnostic warning) {
            log.warn(warning);
          }
        };
    while (!vm.isHalted()) {
      Instruction next = vm.next();
      work[0] += workOnIntegers(next);
      if (vm.steps() + (countsWork ? work[0] : 0) >= limit) {
        throw vm.stepLimit(limit);
      } else if (next != null
          && next.effects().contains(Effect.FRAME_CHANGE)
          && changesSetFrame()) {
        throw refusal("it overwrites a frame that is set, which could be one of the test's");
      }
      long collections = vm.memory().heap().collections();
      vm.step();
      work[0] +=
          vm.memory().heap().collections() > collections
              ? vm.memory().inUse() / SMALL_WORK_A_STEP
              : 0;
    }
    if (vm.get(Register.D) != Cells.NIL) {
      throw refusal("it stops the machine from within a call, before the test has its value");
    }
    return Printer.text(vm.labels(), vm.result(), width);
  }

  /** The run is ended from outside, so this is no error that a test could expect. */
  private Fault refusal(String message) {
    return vm.explain(new Fault(Fault.Kind.INTERRUPTED, message));
  }

  private boolean changesSetFrame() {
    Memory memory = vm.memory();
    int closure = memory.car(vm.get(Register.S));
    return memory.isPair(closure) && memory.tag(memory.cdr(closure)) != Tag.DUMMY;
  }

  /** Multiplying and dividing go by the product of the sizes, and all else by their sum. */
  private long workOnIntegers(@Nullable Instruction next) {
    Memory memory = vm.memory();
    int stack = vm.get(Register.S);
    if (next == null || !next.isBinaryOperator() || !memory.isPair(memory.cdr(stack))) {
      return 0;
    }
    long a = words(memory.car(stack));
    long b = words(memory.car(memory.cdr(stack)));
    boolean multiplies = next == Primitive.MUL || next == Primitive.DIV || next == Primitive.REM;
    int count =
        vm.language().notation().topIsLeft() ? memory.car(memory.cdr(stack)) : memory.car(stack);
    long shifted =
        next == Primitive.SHIFT_LEFT && memory.tag(count) == Tag.INT
            ? Math.max(0, Math.min(memory.word(count), Numerals.MAX_BITS)) / Long.SIZE
            : 0;
    return (a + b + shifted + (multiplies ? a * b : 0)) / SMALL_WORK_A_STEP;
  }

  private long words(int cell) {
    return vm.memory().tag(cell) == Tag.BIG_INT
        ? vm.memory().integer(cell).bitLength() / Long.SIZE + 1
        : 0;
  }
}
