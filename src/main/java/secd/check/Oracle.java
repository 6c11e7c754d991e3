package secd.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.PlainGraph;
import secd.isa.Rule;
import secd.loader.Loader;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.Printer;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Stepper;
import secd.vm.Vm;

/** Runs cases on secd's own stepper. */
final class Oracle {
  /** Far more than any case needs. */
  static final int MAX_STEPS = 2_000_000;

  /** A slip often makes a case loop, so a guess is given up sooner. */
  private static final int STEPS_OF_A_GUESS = 20_000;

  static final int LONGEST_ANSWER = 100_000;

  private static final int MOST_CELLS = 5_000_000;
  private static final int INTEGER_BITS = 30;

  private Oracle() {}

  static String answer(ObjectCode program, List<Datum> arguments) {
    Vm vm = Loader.start(program, arguments, Settings.ofCells(MOST_CELLS));
    vm.run(MAX_STEPS);
    return text(vm, vm.result());
  }

  /** The answer of a machine that has {@code slip}; null if it faults or does not end. */
  static @Nullable String answer(Problem problem, Slip slip, @Nullable Instruction only) {
    Vm start = start(problem);
    var stepper = new Stepper(start.operations(), start.settings());
    stepper.setAll(start::get);
    var vm = new Vm(stepper, start.settings(), 0);
    try {
      while (!vm.isHalted() && vm.steps() < STEPS_OF_A_GUESS) {
        slip.step(vm, stepper, only);
      }
      return vm.isHalted() ? text(vm, vm.result()) : null;
    } catch (Fault fault) {
      return null;
    }
  }

  /** The instructions that a case's run executes. */
  static Set<Instruction> instructionsRun(Problem problem) {
    var run = new HashSet<Instruction>();
    for (Vm vm = start(problem); !vm.isHalted(); vm.step()) {
      Optional.ofNullable(vm.next()).ifPresent(run::add);
    }
    return run;
  }

  /**
   * Whether a run avoids the corners, where real machines differ, and has no closure in its result.
   */
  static boolean avoidsCorners(Problem problem) {
    Vm vm = start(problem);
    Memory memory = vm.memory();
    while (!vm.isHalted()) {
      int stack = vm.get(Register.S);
      int top = memory.isPair(stack) ? memory.car(stack) : Cells.NIL;
      boolean isCorner =
          (memory.isInt(top)
                  && (memory.integer(top).signum() < 0
                      || memory.integer(top).bitLength() > INTEGER_BITS))
              || (vm.next() == Op.SEL && top != Memory.T && top != Memory.F)
              || (vm.next() == Op.EQ
                  && memory.isPair(top)
                  && memory.isPair(memory.car(memory.cdr(stack))))
              || vm.nextCase() == Rule.Case.FINAL_AP
              || ((vm.next() == Op.CAR || vm.next() == Op.CDR || vm.next() == Op.ATOM)
                  && memory.isClosure(top));
      if (isCorner) {
        return false;
      }
      vm.step();
    }
    return !vm.operations().showInFull(vm.result()).contains("#");
  }

  private static Vm start(Problem problem) {
    return Loader.start(problem.program(), problem.arguments(), Settings.BY_THE_BOOK);
  }

  private static String text(Vm vm, int cell) {
    return Printer.text(new PlainGraph(vm.memory()), cell, LONGEST_ANSWER);
  }
}
