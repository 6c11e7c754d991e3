package secd.vm;

import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.CodeReader;
import secd.memory.Cells;
import secd.memory.Tag;

/** What a rule may need of the registers. Each method faults if the registers do not have it. */
public abstract class Preconditions extends Registers {
  public final Operations operations;
  protected final CodeReader code;
  final SpecialCases cases;

  /** How many recipes the dump is forcing. */
  int forcing;

  @SuppressWarnings("this-escape") // It only keeps the reference.
  Preconditions(Operations operations, Settings settings) {
    super(operations.memory());
    this.operations = operations;
    this.code = operations.code();
    this.cases = new SpecialCases(this, settings.in(code.notation()).tailCalls());
  }

  final int leftOperand() {
    return code.notation().topIsLeft() ? first(s) : second(s);
  }

  final int rightOperand() {
    return code.notation().topIsLeft() ? second(s) : first(s);
  }

  final void needOperand() {
    require(memory.isPair(cdr(c)), "an operand in the code");
  }

  final void needBranches() {
    needOperand();
    require(memory.isPair(cddr(c)), "two branches in the code");
  }

  protected final void needValue() {
    require(memory.isPair(s), "a value on the stack");
  }

  final void needTwoValues() {
    require(memory.isPair(s) && memory.isPair(cdr(s)), "two values on the stack");
  }

  final void needValues(int count) {
    if (!memory.isPair(operations.drop(s, count - 1))) {
      throw lacks(Diagnostic.count(count, "value") + " on the stack");
    }
  }

  final void needPair() {
    needValue();
    operations.requirePair(c, first(s));
  }

  final void needTwoNumbers() {
    needTwoValues();
    operations.requireNumbers(c, leftOperand(), rightOperand());
  }

  final void needCallOnDump() {
    require(memory.tag(d) == Tag.CALL, "the entry of a call on top of the dump");
  }

  final void needRecipeOnDump() {
    require(memory.tag(d) == Tag.UPDATE, "the entry of a recipe on top of the dump");
  }

  final void needBranchOnDump() {
    require(Dumps.startsWithBranch(memory, d), "the entry of a branch on top of the dump");
  }

  final void needFunctionAndArguments() {
    needTwoValues();
    int value = first(s);
    if (!operations.isFunction(value) && !cases.isFinalApWithoutCall()) {
      throw cases.isFinalAp() && second(s) != Cells.NIL && !code.notation().hasSchemeSource()
          ? operations.notAFunction(
              value, "this program takes no arguments; one that does is a LAMBDA")
          : operations.notAFunction(value);
    }
  }

  /** The book's RAP overwrites any frame, even one that is set. The Oxford machine's must be Ω. */
  final void needFunctionInDummyFrame() {
    needTwoValues();
    int environment = cdr(operations.requireFunction(first(s)));
    boolean mustBeDummy = operations.language().dialect().isLazy();
    require(
        memory.isPair(environment)
            && memory.isPair(e)
            && (!mustBeDummy || memory.tag(environment) == Tag.DUMMY),
        "the dummy frame that DUM makes");
  }

  /** A recipe is computed once, which going back on a choice could not undo. */
  final void needFreedomToChoose(String form) {
    if (forcing > 0) {
      throw Fault.atRunTime(
          form + " cannot choose while a recipe is being forced",
          "make the choice outside the DELAY");
    }
  }

  final void needOpenChoice() {
    if (r == Cells.NIL) {
      throw Fault.atRunTime(
          "NONE has no choice left to go back to", "every alternative of every OR has failed");
    }
  }

  /** C starts with no instruction, which is right only where the code may end without STOP. */
  final void needEndOfCode() {
    if (memory.isPair(c)) {
      throw new UnknownInstruction(operations, c).fault();
    } else if (code.notation().needsStop() || !memory.isNil(c)) {
      throw Fault.atRunTime(
          "the code ends without RTN, JOIN or STOP",
          operations.notationAdvice(other -> d == Cells.NIL && memory.isNil(c)));
    } else if (!memory.isPair(s)) {
      throw Fault.atRunTime("the code ends with an empty stack, so there is no result");
    }
  }

  private void require(boolean holds, String needs) {
    if (!holds) {
      throw lacks(needs);
    }
  }

  private Fault lacks(String needs) {
    return Fault.atRunTime(code.nameAt(c) + " needs " + needs);
  }
}
