package secd.check;

import java.util.List;
import java.util.stream.Stream;
import secd.diagnostic.Fault;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.view.CodeText;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** Finds the cases that a machine cannot run if its data are only atoms and lists. */
final class DottedPairs {
  /** What {@code --skip} calls these cases. */
  static final String WORD = "dotted";

  private DottedPairs() {}

  /**
   * Whether a constant or an argument holds a dotted pair, or CONS makes one. LD's index is code.
   */
  static boolean areNeededBy(ConformanceCase test, Notation notation) {
    try {
      if (test.files().isEmpty()) {
        Problem problem = Problem.of(test, notation, Problem.Shape.SHORTEST);
        return hasDot(problem.argumentList())
            || areNeededBy(problem.program(), problem.arguments());
      }
      return Stream.of(OwnCases.ARGUMENTS, OwnCases.EXPECTED)
              .anyMatch(file -> hasDot(test.files().getOrDefault(file, "")))
          || areNeededBy(
              OwnCases.program(test.name(), test.files(), notation),
              OwnCases.arguments(test.name(), test.files(), notation));
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      return false; // A lecturer's case may be for a machine that secd cannot run.
    }
  }

  private static boolean areNeededBy(ObjectCode program, List<Datum> arguments) {
    if (CodeText.items(program).stream()
        .anyMatch(
            it ->
                it.decoded() != null
                    && it.decoded().instruction() == Op.LDC
                    && hasDot(it.text()))) {
      return true;
    }
    Vm vm = Loader.start(program, arguments, Settings.BY_THE_BOOK);
    Memory memory = vm.memory();
    while (!vm.isHalted() && vm.steps() < Oracle.MAX_STEPS) {
      boolean isCons = vm.next() == Op.CONS;
      vm.step();
      if (isCons
          && vm.lastCourseRule() == null
          && isDotted(memory, memory.car(vm.get(Register.S)))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDotted(Memory memory, int pair) {
    int rest = memory.cdr(pair);
    return !memory.isNil(rest) && (!memory.isPair(rest) || memory.holdsCode(rest));
  }

  /** A dot within a string or a decimal number makes no pair. */
  private static boolean hasDot(String data) {
    return data.replaceAll("\"[^\"]*\"|[0-9]\\.[0-9]", "").contains(".");
  }
}
