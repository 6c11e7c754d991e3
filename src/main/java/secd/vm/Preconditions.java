package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.CodeReader;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** Checks that the registers have the shape that the next rule needs, and faults if not. */
final class Preconditions {
  private final Stepper m;
  private final Memory memory;
  private final Operations operations;

  Preconditions(Stepper stepper) {
    this.m = stepper;
    this.memory = stepper.memory;
    this.operations = stepper.operations;
  }

  /** {@code instruction} is the one that C starts with, if any. */
  void check(@Nullable Instruction instruction) {
    if (instruction == null) {
      requireEndOfCode();
      return;
    } else if (!operations.language().has(instruction)) {
      throw Fault.atRunTime(
          name()
              + (m.code.notation().isBook() ? " (" + instruction.opcode() + ")" : "")
              + " is not an instruction of the "
              + operations.language());
    }
    int operands = instruction.operands().count();
    require(hasItems(m.cdr(m.c), Math.min(operands, 1)), "an operand in the code");
    require(hasItems(m.cdr(m.c), operands), "two branches in the code");
    if (instruction == Op.RTN || instruction == Op.UPD) {
      boolean returns = instruction == Op.RTN;
      require(
          memory.tag(m.d) == (returns ? Tag.CALL : Tag.UPDATE),
          returns
              ? "the entry of a call on top of the dump"
              : "the entry of a recipe on top of the dump");
    }
    require(
        hasItems(m.s, instruction.inputs()),
        instruction.inputs() == 1 ? "a value on the stack" : "two values on the stack");
    if (instruction instanceof Op op) {
      check(op);
    } else {
      operations.requireNumbers(m.c, m.leftOperand(), m.rightOperand());
    }
  }

  private void check(Op op) {
    switch (op) {
      case LD -> requireIndex(m.second(m.c));
      case AP -> requireApplicable(m.first(m.s));
      case RAP -> requireDummyFrame(m.cdr(operations.requireFunction(m.first(m.s))));
      case JOIN ->
          require(Dumps.startsWithBranch(memory, m.d), "the entry of a branch on top of the dump");
      case CAR, CDR -> operations.requirePair(m.c, m.first(m.s));
      case SOR, NON -> requireChoice(op);
      default -> {}
    }
  }

  private void requireEndOfCode() {
    Notation notation = m.code.notation();
    if (memory.isPair(m.c)) {
      throw notAnInstruction(m.car(m.c));
    } else if (notation.isBook() || !memory.isNil(m.c)) {
      throw Fault.atRunTime(
          "the code ends without RTN, JOIN or STOP",
          operations.notationAdvice(other -> m.d == Cells.NIL && memory.isNil(m.c)));
    } else if (!memory.isPair(m.s)) {
      throw Fault.atRunTime("the code ends with an empty stack, so there is no result");
    }
  }

  private Fault notAnInstruction(int item) {
    String message = operations.show(item) + " is not an instruction";
    if (memory.isSymbol(item)) {
      String name = memory.name(item);
      return Fault.atRunTime(
          message, operations.notationAdvice(other -> other.instructionNamed(name) != null));
    } else if (memory.isPair(item)
        && memory.isSymbol(m.car(item))
        && m.code.notation().instructionNamed(memory.name(m.car(item))) != null) {
      return Fault.atRunTime(
          message, "an instruction has no parentheses of its own: write (LDC 3 LDC 4 ADD STOP)");
    }
    return memory.isInt(item) && !m.code.notation().isBook()
        ? Fault.atRunTime(
            message,
            "only the book's notation has numbers for instructions, and a constant needs LDC")
        : Fault.atRunTime(message);
  }

  private void requireIndex(int operand) {
    if (m.code.index(operand) == null) {
      int first = m.code.notation().firstIndex();
      throw Fault.atRunTime(
          name()
              + " needs an index (frame . item)"
              + (first == 0 ? "" : " that counts from " + first)
              + ", not "
              + operations.show(operand),
          operations.notationAdvice(other -> new CodeReader(memory, other).index(operand) != null));
    }
  }

  private void requireApplicable(int value) {
    if (!operations.isFunction(value) && !SpecialCases.isFinalApWithoutCall(m)) {
      throw SpecialCases.isFinalAp(m) && m.second(m.s) != Cells.NIL
          ? operations.notAFunction(
              value, "this program takes no arguments; one that does is a LAMBDA")
          : operations.notAFunction(value);
    }
  }

  /** Overwriting a frame that is set is allowed where the run could be started again. */
  private void requireDummyFrame(int environment) {
    boolean mustBeDummy = operations.language().dialect().hasInputOutput();
    require(
        memory.isPair(environment)
            && memory.isPair(m.e)
            && (!mustBeDummy || memory.tag(environment) == Tag.DUMMY),
        "the dummy frame that DUM makes");
  }

  /** A recipe is computed once, which going back on a choice could not undo. */
  private void requireChoice(Op op) {
    if (m.forcing > 0) {
      throw Fault.atRunTime(
          (op == Op.SOR ? "OR" : "NONE") + " cannot choose while a recipe is being forced",
          "make the choice outside the DELAY");
    } else if (op == Op.NON && m.r == Cells.NIL) {
      throw Fault.atRunTime(
          "NONE has no choice left to go back to", "every alternative of every OR has failed");
    }
  }

  private boolean hasItems(int list, int count) {
    return count == 0 || (memory.isPair(list) && (count == 1 || memory.isPair(m.cdr(list))));
  }

  private void require(boolean holds, String needs) {
    if (!holds) {
      throw Fault.atRunTime(name() + " needs " + needs);
    }
  }

  private String name() {
    return m.code.nameAt(m.c);
  }
}
