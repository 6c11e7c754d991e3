package secd.vm;

import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.Instructions;
import secd.isa.Notation;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/** Explains why the code {@code at} starts with no instruction, and what to do about it. */
record UnknownInstruction(Operations operations, int at) {
  Fault fault() {
    Memory memory = operations.memory();
    Notation notation = operations.language().notation();
    int item = memory.car(at);
    String message = operations.show(item) + " is not an instruction";
    if (memory.isSymbol(item)) {
      return unknownName(memory.name(item), message);
    } else if (memory.isInt(item) && notation.hasNumberedOpcodes()) {
      return unknownNumber(item);
    } else if (memory.isInt(item)) {
      return Fault.atRunTime(
          message,
          "only the book's notation has numbers for instructions, and a constant needs LDC");
    }
    return memory.isPair(item)
            && memory.isSymbol(memory.car(item))
            && notation.instructionNamed(memory.name(memory.car(item))) != null
        ? Fault.atRunTime(
            message, "an instruction has no parentheses of its own: write (LDC 3 LDC 4 ADD STOP)")
        : Fault.atRunTime(message);
  }

  private Fault unknownName(String name, String message) {
    Notation notation = operations.language().notation();
    if (!notation.hasNumberedOpcodes() && Instructions.named(name) != null) {
      return Fault.atRunTime(message + " of the " + operations.language());
    }
    List<Remedy> fitting = operations.notationAdvice(other -> other.instructionNamed(name) != null);
    if (!fitting.isEmpty() || operations.language().dialect().isLazy()) {
      return Fault.atRunTime(message, fitting);
    }
    return Fault.atRunTime(message, List.of(new Remedy.NameInstruction(name)));
  }

  /**
   * Other machines use the spare numbers otherwise, so only a name that was written is repeated.
   */
  private Fault unknownNumber(int number) {
    SourceInfo info = operations.debugInfo().get(number);
    String written = info == null ? operations.show(number) : Diagnostic.cut(info.at().text());
    return Fault.atRunTime(written + " is not an instruction of the " + operations.language());
  }
}
