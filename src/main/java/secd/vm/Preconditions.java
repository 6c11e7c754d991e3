package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.Primitive;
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
    if (instruction instanceof Op op) {
      checkOp(op);
    } else if (instruction instanceof Primitive primitive) {
      checkNumeric(primitive.family());
    } else if (instruction instanceof Comparison comparison) {
      checkNumeric(comparison.family());
    } else {
      requireEndOfCode();
    }
  }

  private void checkNumeric(Instruction.Family family) {
    requireInLanguage(family);
    requireValues(2);
    operations.requireNumbers(m.c, m.leftOperand(), m.rightOperand());
  }

  private void checkOp(Op op) {
    requireInLanguage(op.family());
    requireOperands(op.operands().count());
    if (op == Op.RTN) {
      require(memory.tag(m.d) == Tag.CALL, "the entry of a call on top of the dump");
    } else if (op == Op.UPD) {
      require(memory.tag(m.d) == Tag.UPDATE, "the entry of a recipe on top of the dump");
    }
    requireValues(op.inputs());
    if (op != Op.LD && op != Op.LDC) {
      checkOwnNeeds(op);
    }
  }

  private void checkOwnNeeds(Op op) {
    switch (op) {
      case AP -> requireApplicable(m.first(m.s));
      case RAP -> requireDummyFrame(m.cdr(operations.requireFunction(m.first(m.s))));
      case JOIN ->
          require(Dumps.startsWithBranch(memory, m.d), "the entry of a branch on top of the dump");
      case CAR, CDR -> operations.requirePair(m.c, m.first(m.s));
      case SOR, NON -> requireChoice(op);
      default -> {}
    }
  }

  private void requireInLanguage(Instruction.Family family) {
    if (family != Instruction.Family.COMMON && !operations.language().has(family)) {
      throw Fault.atRunTime(
          name()
              + (m.code.notation().isBook() ? " (" + operations.show(m.car(m.c)) + ")" : "")
              + " is not an instruction of the "
              + operations.language());
    }
  }

  private void requireOperands(int count) {
    if (count > 0) {
      require(memory.isPair(m.cdr(m.c)), "an operand in the code");
      require(count == 1 || memory.isPair(m.cddr(m.c)), "two branches in the code");
    }
  }

  private void requireValues(int count) {
    if (count == 1) {
      require(memory.isPair(m.s), "a value on the stack");
    } else if (count == 2) {
      require(memory.isPair(m.s) && memory.isPair(m.cdr(m.s)), "two values on the stack");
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

  private void require(boolean holds, String needs) {
    if (!holds) {
      throw lacks(needs);
    }
  }

  private Fault lacks(String needs) {
    return Fault.atRunTime(name() + " needs " + needs);
  }

  private String name() {
    return m.code.nameAt(m.c);
  }
}
