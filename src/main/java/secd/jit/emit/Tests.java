package secd.jit.emit;

import java.util.List;
import org.objectweb.asm.Label;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;
import secd.jit.runtime.Values;
import secd.memory.Memory;
import secd.number.Numerals;

/** Writes the test of a branch. */
record Tests(MethodFrame method, Bytecode code) {
  /** Falls through if the test holds, and else jumps to {@code no}. */
  void jumpUnless(Statement.Branch branch, Label no) {
    List<Operand> operands = branch.operands();
    switch (branch.test()) {
      case ATOM -> ask(Helper.IS_ATOM, operands).jumpIfFalse(no);
      case NUMBER -> ask(Helper.IS_NUMBER, operands).jumpIfFalse(no);
      case SYMBOL -> ask(Helper.IS_SYMBOL, operands).jumpIfFalse(no);

      case NO_VALUE -> ask(Helper.IS_NO_VALUE, operands).jumpIfFalse(no);
      case EQ -> equality(operands.get(0), operands.get(1)).jumpIfFalse(no);
      case LEQ -> difference(branch).jumpIf(Bytecode.GT, 0, no);
      case LT -> difference(branch).jumpIf(Bytecode.GE, 0, no);
      case GT -> difference(branch).jumpIf(Bytecode.LE, 0, no);
      case GEQ -> difference(branch).jumpIf(Bytecode.LT, 0, no);
      case TRUE -> truth(operands.get(0), no);
    }
  }

  private Bytecode ask(Helper helper, List<Operand> operands) {
    code.helpers();
    return method.load(operands).call(helper);
  }

  private Bytecode difference(Statement.Branch branch) {
    code.helpers();
    method.load(branch.operands());
    return method.faultSite(branch.place()).call(Helper.DIFFERENCE);
  }

  /** A constant operand allows a shorter test. */
  private Bytecode equality(Operand a, Operand b) {
    if (!(b instanceof Operand.Constant constant)) {
      return a instanceof Operand.Constant ? equality(b, a) : ask(Helper.IS_SAME, List.of(a, b));
    } else if (!constant.isAddress()) {
      return ask(Helper.IS_SMALL_INTEGER, List.of(a, b));
    }
    return ask(
        method.vm.memory().isSymbol((int) constant.value()) ? Helper.IS_THE_SYMBOL : Helper.IS_SAME,
        List.of(a, b));
  }

  /**
   * What a test has given is known by its address; any other value is held against each false one.
   */
  private void truth(Operand value, Label no) {
    var yes = new Label();
    method.load(value).jumpIf(Bytecode.EQ, Memory.T, yes);
    method.load(value).jumpIf(Bytecode.EQ, Memory.F, no);
    for (String text : method.vm.language().notation().falseValues()) {
      boolean isNumber = Numerals.isNumeral(text);
      long constant =
          isNumber ? Long.parseLong(text) + Values.BIAS : method.vm.memory().symbolWord(text);
      ask(
              isNumber ? Helper.IS_SMALL_INTEGER : Helper.IS_SYMBOL_NAMED,
              List.of(value, new Operand.Constant(constant)))
          .jumpIfTrue(no);
    }
    code.mark(yes);
  }
}
