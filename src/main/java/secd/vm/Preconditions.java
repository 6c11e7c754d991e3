package secd.vm;

import secd.diagnostic.Fault;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** What a rule may need of the registers. Each method faults if the registers do not have it. */
public final class Preconditions {
  private final Stepper m;
  private final Memory memory;
  private final Operations operations;

  Preconditions(Stepper stepper) {
    this.m = stepper;
    this.memory = stepper.memory;
    this.operations = stepper.operations;
  }

  void operand() {
    require(memory.isPair(m.cdr(m.c)), "an operand in the code");
  }

  void branches() {
    operand();
    require(memory.isPair(m.cddr(m.c)), "two branches in the code");
  }

  public void value() {
    require(memory.isPair(m.s), "a value on the stack");
  }

  void twoValues() {
    require(memory.isPair(m.s) && memory.isPair(m.cdr(m.s)), "two values on the stack");
  }

  void pair() {
    value();
    operations.requirePair(m.c, m.first(m.s));
  }

  void twoNumbers() {
    twoValues();
    operations.requireNumbers(m.c, m.leftOperand(), m.rightOperand());
  }

  void callOnDump() {
    require(memory.tag(m.d) == Tag.CALL, "the entry of a call on top of the dump");
  }

  void recipeOnDump() {
    require(memory.tag(m.d) == Tag.UPDATE, "the entry of a recipe on top of the dump");
  }

  void branchOnDump() {
    require(Dumps.startsWithBranch(memory, m.d), "the entry of a branch on top of the dump");
  }

  void functionAndArguments() {
    twoValues();
    int value = m.first(m.s);
    if (!operations.isFunction(value) && !m.cases.isFinalApWithoutCall()) {
      throw m.cases.isFinalAp() && m.second(m.s) != Cells.NIL
          ? operations.notAFunction(
              value, "this program takes no arguments; one that does is a LAMBDA")
          : operations.notAFunction(value);
    }
  }

  /** The book's RAP overwrites any frame, even one that is set. The Oxford machine's must be Ω. */
  void functionInDummyFrame() {
    twoValues();
    int environment = m.cdr(operations.requireFunction(m.first(m.s)));
    boolean mustBeDummy = operations.language().dialect().isLazy();
    require(
        memory.isPair(environment)
            && memory.isPair(m.e)
            && (!mustBeDummy || memory.tag(environment) == Tag.DUMMY),
        "the dummy frame that DUM makes");
  }

  /** A recipe is computed once, which going back on a choice could not undo. */
  void freedomToChoose(String form) {
    if (m.forcing > 0) {
      throw Fault.atRunTime(
          form + " cannot choose while a recipe is being forced",
          "make the choice outside the DELAY");
    }
  }

  void openChoice() {
    if (m.r == Cells.NIL) {
      throw Fault.atRunTime(
          "NONE has no choice left to go back to", "every alternative of every OR has failed");
    }
  }

  /** C starts with no instruction, which is right only where the code may end without STOP. */
  void endOfCode() {
    if (memory.isPair(m.c)) {
      throw new UnknownInstruction(operations, m.c).fault();
    } else if (m.code.notation().needsStop() || !memory.isNil(m.c)) {
      throw Fault.atRunTime(
          "the code ends without RTN, JOIN or STOP",
          operations.notationAdvice(other -> m.d == Cells.NIL && memory.isNil(m.c)));
    } else if (!memory.isPair(m.s)) {
      throw Fault.atRunTime("the code ends with an empty stack, so there is no result");
    }
  }

  private void require(boolean holds, String needs) {
    if (!holds) {
      throw lacks(needs);
    }
  }

  private Fault lacks(String needs) {
    return Fault.atRunTime(m.code.nameAt(m.c) + " needs " + needs);
  }
}
